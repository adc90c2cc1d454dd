"""A form's fields, each with the keyboard and the autofill that suit it."""

from typing import Any

from babel import Locale

from funfair.kit.plan import PageAssets, Plan, Site
from funfair.pages.form import addresses
from funfair.pages.form.model import FormField, FormPage

# More options than this go in a drop-down list.
MOST_CHIPS = 6
INPUT_TYPES = {"email": "email", "phone": "tel"}
AUTOFILL_BY_ID = {"name": "name", "address": "street-address"}


def plan(page: FormPage, site: Site, assets: PageAssets) -> Plan:
    form = page.form(site.campaign)
    del form["roles"]
    controls = [_control(field) for field in page.fields]
    return Plan(
        values={"claims": form["prizes"], "controls": controls, "date_order": _date_order(site)},
        data={**form, "lingers": page.thanks is not None},
    )


def _control(field: FormField) -> dict[str, Any]:
    kind = INPUT_TYPES.get(field.type)
    return {
        "type": kind or "text",
        "autocomplete": field.autocomplete or kind or AUTOFILL_BY_ID.get(field.id, "off"),
        "chips": 0 < len(field.options) <= MOST_CHIPS,
        "parts": _parts(field) if field.type == "address" else [],
    }


def _parts(field: FormField) -> list[dict[str, Any]]:
    layout = addresses.layout(field.country)
    # A browser fills in a street's first line alone only beside a second.
    tokens = {name: addresses.PARTS[name].autocomplete for name in layout}
    if "extra" not in layout:
        tokens["street"] = "street-address"
    return [
        {"name": name, "needed": is_needed, "autocomplete": field.autocomplete or f"shipping {tokens[name]}"}
        for name, is_needed in layout.items()
    ]


def _date_order(site: Site) -> list[str]:
    pattern = Locale.parse(site.campaign.language, sep="-").date_formats["short"].pattern
    letters = {"day": "d", "month": "M", "year": "y"}
    return sorted(letters, key=lambda part: pattern.index(letters[part]))
