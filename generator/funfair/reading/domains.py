"""What follows the @ of an e-mail address."""

import unicodedata

from funfair.reading.problems import Mistake, quoted


def read(typed: str) -> str:
    """In lower-case ASCII, as an address's is compared."""
    # Most campaigns name no domain, and need not wait for this import.
    from email_validator import EmailNotValidError, validate_email

    name = unicodedata.normalize("NFKC", typed).strip().removeprefix("@").removeprefix("*.")
    try:
        return validate_email(f"a@{name}", check_deliverability=False).ascii_domain
    except EmailNotValidError:
        raise Mistake(f"{quoted(typed)} is not a domain.", "Write one like example.com.") from None
