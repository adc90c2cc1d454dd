"""The keys of one small page of every type."""

from tests.support import films, maps

LOT = {"draw": {"mug": "100%"}}
PAGES = {
    "cover": {},
    "text": {"heading": "Welcome", "body": "Come in.", "image": "green.png"},
    "canvas": {"heading": "Welcome", "button": "Go on"},
    "dice": {"cells": {str(cell): {"prize": "mug"} for cell in range(1, 7)}},
    "wheel": LOT,
    "marquee": LOT,
    "scratch": LOT,
    "catch": {"duration": "5s", "scores": [{"min": 0, "prize": "mug"}]},
    "memory": {"pairs": 2, "scores": [{"min": 1, "prize": "mug"}]},
    "exchange": {"offers": {"mug": {"price": {"points": 0}, "prize": "mug", "limit": 1}}},
    "calendar": {"catch_up": True, "doors": [{"date": "2020-12-01", "prize": "mug"}]},
    "map": {
        "image": "town.png",
        "spots": [{"id": "well", "name": "Well", "x": 400, "y": 300, "body": "Deep."}],
    },
    "scene": {
        "description": "Red.",
        "layers": [{"image": "red.png", "size": [1000, 1000]}],
        "timeline": [{"at": "0s", "duration": "55s", "caption": "Look."}],
    },
    "form": {"required": False, "fields": [{"id": "name", "label": "Name"}]},
    "question": {
        "text": "Which?",
        "options": [{"text": "Sun", "scores": ["a"]}, {"text": "Rain", "scores": ["a"]}],
    },
    "result": {},
    "table": {},
}


def files():
    return {**films.files(), "town.png": maps.dotted((800, 600))}
