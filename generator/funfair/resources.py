"""Where the templates and assets are: inside an installed package, or at the top of a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parent
_HOME = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent.parent

TEMPLATES = _HOME / "templates"
ASSETS = _HOME / "assets"
STARTERS = TEMPLATES / "starters"


def starters() -> list[str]:
    return sorted(path.parent.name for path in STARTERS.glob("*/campaign.yaml"))
