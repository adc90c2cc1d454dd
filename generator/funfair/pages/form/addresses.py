"""The parts of a postal address, in the order of each country's post."""

from typing import NamedTuple


class Part(NamedTuple):
    heading: str  # in exports
    autocomplete: str
    longest: int


PARTS = {
    "street": Part("street", "address-line1", 120),
    "extra": Part("second line", "address-line2", 100),
    "district": Part("district", "address-level3", 60),
    "city": Part("town or city", "address-level2", 60),
    "region": Part("region", "address-level1", 60),
    "postcode": Part("postcode", "postal-code", 16),
    "country": Part("country", "country-name", 60),
}

# A part with "?" may stay empty.
_ANY_COUNTRY = "street extra? city region? postcode?"
_LAYOUTS = {
    "street extra? postcode city": "AT BE CH CZ DE DK ES FI FR GR HR LU NL NO PL PT RO SE SI SK",
    "street extra? postcode city region": "IT MX MY TR",
    "street extra? city postcode": "GB NZ SG ZA",
    "street extra? city region postcode": "AU BR CA ID IN US",
    "region city district? street postcode?": "CN",
    "postcode region city street extra?": "JP KR",
    "street extra? district": "HK MO",
    "street extra? city": "AE QA",
}


def layout(country: str | None) -> dict[str, bool]:
    """The parts, and whether a whole address has each. With no country, that is asked too."""
    known = (parts for parts, countries in _LAYOUTS.items() if country in countries.split())
    parts = next(known, _ANY_COUNTRY if country else _ANY_COUNTRY + " country")
    return {part.rstrip("?"): not part.endswith("?") for part in parts.split()}
