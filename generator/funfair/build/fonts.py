from funfair.build.site import Site


def font_css(site: Site) -> str:
    return ""
