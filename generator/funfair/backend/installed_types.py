"""The page types that this backend has, held against those that each campaign was loaded with."""

import json
import logging
from collections.abc import Mapping
from pathlib import Path

from sqlalchemy import Connection, select

from funfair.backend import settings
from funfair.backend.config import CampaignConfig, TypeVersion, type_version, types_of
from funfair.backend.tables import campaigns
from funfair.campaign.page_types import PageType, faults, page_types
from funfair.rules.turns import Refusal

# The setting in which `backend run` tells `backend load` what it has. The number is its format.
SETTING = "page types 1"

log = logging.getLogger("funfair.backend")


class InstalledTypes:
    def __init__(self, folders: Mapping[str, Path] = {}) -> None:
        """`folders` are the campaigns', by id. They come from the command line, never from the database."""
        self.folders = dict(folders)
        self._logged: set[str] = set()

    def available(self, campaign: str) -> dict[str, PageType]:
        """Never kept, so that a type which is edited changes for every worker at once."""
        return page_types(self.folders.get(campaign))

    def of_page(self, config: CampaignConfig, page: str) -> PageType:
        """Refuses, unless this is the very type that the page was loaded with."""
        name = config["page_types"][page]
        found = self.available(config["id"]).get(name)
        if found and type_version(found) == types_of(config)[name]:
            return found
        self.report(config)
        if found and found.is_built_in == types_of(config)[name]["built_in"]:
            raise Refusal("stale")
        raise Refusal("rules_failed", {"message": f'The backend lacks the page type "{name}".'})

    def all_mismatches(self, connection: Connection) -> list[str]:
        configs = connection.scalars(select(campaigns.c.edition).order_by(campaigns.c.id))
        return [line for config in configs for line in self.mismatches(config)]

    def mismatches(self, config: CampaignConfig) -> list[str]:
        return _mismatches(config, self._versions(config["id"]), "this backend has")

    def report(self, config: CampaignConfig) -> None:
        folder = self.folders.get(config["id"])
        broken = [
            each for name, each in (faults(folder) if folder else {}).items() if name in types_of(config)
        ]
        causes = [
            f'A type of "{config["id"]}" has a fault. {at.file}:{at.line}: {at.message}' for at in broken
        ]
        for line in causes or self.mismatches(config):
            if line not in self._logged:
                self._logged.add(line)
                log.error("%s", line)

    def record(self, connection: Connection) -> None:
        value = json.dumps({campaign: self._versions(campaign) for campaign in ("", *self.folders)})
        settings.put(connection, SETTING, value)

    def _versions(self, campaign: str) -> dict[str, TypeVersion]:
        return {name: type_version(each) for name, each in self.available(campaign).items()}


def mismatches_at_last_start(connection: Connection, config: CampaignConfig) -> list[str]:
    """For a command that is not the running backend, and may have types that it lacks."""
    recorded = settings.get(connection, SETTING)
    if recorded is None:
        return []
    versions = json.loads(recorded)
    return _mismatches(config, versions.get(config["id"], versions[""]), "the backend last started with")


def _mismatches(config: CampaignConfig, had: Mapping[str, TypeVersion], has: str) -> list[str]:
    lines = []
    for name, wanted in types_of(config).items():
        found = had.get(name)
        if found == wanted:
            continue
        if found and found["built_in"] == wanted["built_in"]:
            instead = f"version {found['version']}"
            fix = "Give the backend the right version, and load the campaign with that one."
        elif wanted["built_in"]:
            instead = "another type of that name" if found else "no such type"
            fix = "Load the campaign again, with the Funfair and the types that the backend has."
        else:
            instead = "only Funfair's type of that name" if found else "no such type"
            fix = 'Restart with its package installed, or give the folder to "backend run --own-types".'
        lines.append(
            f'The campaign "{config["id"]}" was loaded with version {wanted["version"]} of the page type '
            f'"{name}", but {has} {instead}, so it refuses plays of that type. {fix}'
        )
    return lines
