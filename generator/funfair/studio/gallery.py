"""The starters, side by side."""

from fastapi import FastAPI, Request, Response

from funfair.build.rendering import template
from funfair.studio.files import answer, new_app


def gallery(sites: dict[str, dict[str, bytes]]) -> FastAPI:
    files = {f"{name}/{path}": data for name, site in sites.items() for path, data in site.items()}
    files["index.html"] = template("gallery.html").render(starters=list(sites)).encode()
    app = new_app()

    @app.api_route("/{path:path}", methods=["GET", "HEAD"])
    def file(path: str, request: Request) -> Response:
        return answer(files, path, request)

    return app
