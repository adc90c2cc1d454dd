"""The theme's colours, and the brand's own pictures and stylesheet."""

from funfair.build import fonts, images
from funfair.build.page_assets import PageAssets
from funfair.build.serving import HASHED
from funfair.build.site import Site
from funfair.campaign.values import File, PictureFile
from funfair.reading import stylesheet

BUTTON = (260, 80)
FRAME = (360, 360)
LARGEST = 4096


def paint_theme(site: Site, assets: PageAssets) -> list[str]:
    """Gives the classes of <html> that say which parts the brand has replaced."""
    theme = site.campaign.theme
    values = {name.replace("_", "-"): colour for name, colour in site.colours.items()}
    pictures = {
        "button": (theme.button, BUTTON),
        "button-disabled": (theme.button_disabled, BUTTON),
        "dialog": (theme.dialog, FRAME),
    }
    own = {name: assets.picture(file, *box) for name, (file, box) in pictures.items() if file}
    values |= {f"{name}-picture": shown.url for name, shown in own.items()}
    if theme.button and site.campaign.tasks:
        values |= _button_ends(own["button"].width / own["button"].height)
    if theme.button_text and theme.button:
        # It suits the picture, and not the badges and pills that keep the accent's colour.
        assets.rule(".button", f"--on-accent:{theme.button_text}")
    elif theme.button_text:
        values["on-accent"] = theme.button_text
    assets.rule(":root", ";".join(f"--{name}:{value}" for name, value in values.items()))
    return [f"own-{name}" for name in own]


def _button_ends(ratio: float) -> dict[str, str]:
    """What keeps its shape on a shorter button: as a share of the picture's width, and of its height."""
    share = min(0.4, 0.6 / ratio)
    return {"button-end-share": f"{share:.2%}", "button-end": f"{share * ratio:.3f}"}


def own_stylesheet(site: Site) -> str | None:
    sheet = site.campaign.theme.stylesheet
    if sheet is None:
        return None

    def address(file: File) -> str:
        if isinstance(file, PictureFile):
            # The brand's rules may count on its size, so only a huge one shrinks.
            box = (min(file.size[0], LARGEST), min(file.size[1], LARGEST))
            encoded = images.picture(file.path, box, site.cache)
            published = site.publish_picture("brand", encoded, file.path)
        else:
            published = fonts.publish(file, site)
        return published.removeprefix(site.assets_url + HASHED)

    return site.publish("brand", stylesheet.rewritten(sheet, address), ".css")
