"""Where the templates and assets are: inside an installed package, or at the top of a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parent
_HOME = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent.parent

TEMPLATES = _HOME / "templates"
ASSETS = _HOME / "assets"


def starters() -> list[str]:
    return sorted(path.parts[-3] for path in PACKAGE.glob("pages/*/starter/campaign.yaml"))


def starter_folder(name: str) -> Path:
    return PACKAGE / "pages" / name / "starter"
