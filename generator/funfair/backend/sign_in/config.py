"""The part of a config that says how players sign in."""

from typing import Any, TypedDict

from funfair.campaign.settings.backend import Backend


class SignInConfig(TypedDict):
    ways: list[str]
    session_days: int | None
    ignore_plus_tags: bool
    allow_domains: list[str]
    block_domains: list[str]
    countries: list[str]
    sms_per_day: int
    codes_per_hour: int
    oidc: dict[str, Any] | None  # these two as in the campaign's file
    wechat: dict[str, Any] | None


def sign_in_config(backend: Backend) -> SignInConfig:
    given = backend.sign_in
    return {
        "ways": given.ways,
        "session_days": given.days,
        "ignore_plus_tags": given.ignore_plus_tags,
        "allow_domains": list(given.allow_domains),
        "block_domains": list(given.block_domains),
        "countries": list(given.countries),
        "sms_per_day": given.sms_per_day,
        "codes_per_hour": backend.limits.sign_in_codes_per_hour,
        "oidc": given.oidc.model_dump(mode="json") if given.oidc else None,
        "wechat": given.wechat.model_dump(mode="json") if given.wechat else None,
    }
