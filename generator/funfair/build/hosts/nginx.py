"""Precompressed twins, and the part of a `server` block that serves them."""

from collections.abc import Mapping
from urllib.parse import unquote

from funfair.build.hosts.headers import folder_paths
from funfair.build.serving import FOR_EVER, HASHED, INDEX, REVALIDATE, TWINS, TYPES, is_compressible
from funfair.build.site import Site
from funfair.build.weights import compressed
from funfair.campaign.model import Campaign

MARK = "# Written by `funfair build --for nginx`."
HEAD = f"""{MARK}
# Include it in a server block that has a root. The site goes in the same path under that root.
# If nginx has the brotli module, add `brotli_static on;` to the server block.
"""

LOCATION = r"""
location ^~ {folder} {{
    index {index};
    types {{
{types}
    }}
    default_type application/octet-stream;
    charset off;
    expires off;
    gzip_static on;
    gzip_vary on;
    # A CDN asks with a Via header, and some ask in HTTP/1.0.
    gzip_proxied any;
    gzip_http_version 1.0;
    add_header Cache-Control "{revalidate}";

    # The records of `funfair deploy`.
    location ~* /\.funfair {{
        return 404;
    }}
    location {assets} {{
        add_header Cache-Control "{for_ever}";{cors}
    }}
}}
"""
CORS = '\n        add_header Access-Control-Allow-Origin "*" always;'

ADD_SLASH = """
location = {bare} {{
    absolute_redirect off;
    return 301 {path}$is_args$args;
}}
"""


def twins(site: Site, files: Mapping[str, bytes]) -> dict[str, bytes]:
    site.progress("Compressing", 0.98)
    verbatim = {proof.published for proof in site.campaign.verification}
    return {
        name + suffix: compressed(data, encoding, site.cache)
        for name, data in files.items()
        if is_compressible(name, len(data)) and name not in verbatim
        for encoding, suffix in TWINS.items()
    }


def snippet(campaign: Campaign) -> str:
    """It names no file, so it holds for every later build and for a folder that `deploy` fills."""
    text = HEAD
    for path in folder_paths(campaign):
        if path != "/":
            text += ADD_SLASH.format(bare=_literal(path[:-1]), path=path)
        text += LOCATION.format(
            folder=_literal(path),
            assets=_literal(path + HASHED),
            index=INDEX,
            types="\n".join(f'        "{kind}" {suffix[1:]};' for suffix, kind in TYPES.items()),
            revalidate=REVALIDATE,
            for_ever=FOR_EVER,
            cors=CORS if campaign.assets_url else "",
        )
    return text


def _literal(path: str) -> str:
    """nginx matches a location against the decoded path."""
    return '"' + unquote(path).replace("\\", "\\\\").replace('"', '\\"') + '"'
