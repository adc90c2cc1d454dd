"""For a type's `report.py`."""

from funfair.forecast.figures import Forecast, Positions
from funfair.forecast.report.look import HEATS
from funfair.forecast.report.words import Words
from funfair.forecast.type_reports import Headline, TypeReport
from funfair.forecast.writing import columns

__all__ = ["HEATS", "Forecast", "Headline", "Positions", "TypeReport", "Words", "columns"]
