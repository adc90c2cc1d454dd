"""The Content-Security-Policy of an entry page."""

import base64
import hashlib


def policy(inline_script: str, inline_style: str) -> str:
    return "; ".join(
        (
            "default-src 'none'",
            f"script-src 'self' {_allow(inline_script)}",
            f"style-src 'self' {_allow(inline_style)}",
            "img-src 'self' data:",
            "font-src 'self' data:",
            "media-src 'self' blob:",
            "connect-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
        )
    )


def static_policy(inline_script: str, inline_style: str) -> str:
    """For a page with no runtime: it loads no script and fetches nothing."""
    return (
        f"default-src 'none'; script-src {_allow(inline_script)}; style-src 'self' {_allow(inline_style)}; "
        "img-src 'self' data:; font-src 'self' data:; base-uri 'none'; form-action 'none'"
    )


def _allow(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
