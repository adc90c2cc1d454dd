"""A country, as phone numbers know it."""

import unicodedata

from funfair.reading.problems import Mistake, quoted


def read(typed: str) -> str:
    # Most campaigns name no country, and need not wait for this import.
    from phonenumbers import COUNTRY_CODE_TO_REGION_CODE, SUPPORTED_REGIONS

    code = unicodedata.normalize("NFKC", typed).strip().upper()
    if code in SUPPORTED_REGIONS:
        return code
    dialled = {str(number): regions[0] for number, regions in COUNTRY_CODE_TO_REGION_CODE.items()}
    meant = {**dialled, "UK": "GB"}.get(code.lstrip("+0"))
    fix = f'Did you mean "{meant}"?' if meant in SUPPORTED_REGIONS else "Write one like GB, US or CN."
    raise Mistake(f"{quoted(typed)} is not a country's two-letter code.", fix)
