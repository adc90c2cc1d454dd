import os
import sys
import threading
import webbrowser
from pathlib import Path

import click

from funfair.cli import terminal


@click.command()
@click.argument("campaign", type=terminal.PATH)
@terminal.port
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def edit(campaign: Path, port: int | None, no_browser: bool) -> None:
    """Open the visual editor in your browser."""
    from funfair.editor.app import create_app
    from funfair.editor.workspace import open_workspace
    from funfair.studio.listener import Listener

    listener = Listener("127.0.0.1", port)
    with open_workspace(campaign, terminal.backend_extra) as workspace:
        app = create_app(workspace, listener.is_closing)
        address = f"http://127.0.0.1:{listener.port}/#token={workspace.token}"
        click.echo(f"Open {address}\nPress Ctrl+C to stop.")
        if not no_browser and _has_display():
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        listener.run(app)


def _has_display() -> bool:
    """Without one, Python would start a text browser in this terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
