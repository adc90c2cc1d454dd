"""A real nginx on loopback."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.ports import reserved_port

BROTLI = Path("/usr/lib/nginx/modules/ngx_http_brotli_static_module.so")

# One process, which stays the test's own user and so can read pytest's private folders.
CONFIG = """
{module}
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    {http}
    server {{
        listen 127.0.0.1:{port};
        root "{root}";
        {brotli}
        include snippet.conf;
    }}
}}
"""


@contextmanager
def nginx(snippet, root, *, brotli=True, http=""):
    """Serves the web root with the snippet in its `server` block. Gives the address, ending in a slash."""
    program = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if program is None or (brotli and not BROTLI.exists()):
        pytest.skip("needs Debian's nginx and libnginx-mod-http-brotli-static")
    port = reserved_port()
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        config = CONFIG.format(
            module=f"load_module {BROTLI};" if brotli else "",
            brotli="brotli_static on;" if brotli else "",
            port=port,
            http=http,
            root=Path(root).absolute(),
        )
        (home / "nginx.conf").write_text(config, encoding="utf-8")
        (home / "snippet.conf").write_text(snippet, encoding="utf-8")
        command = [program, "-p", home, "-c", home / "nginx.conf", "-e", home / "error.log"]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            try:
                # It writes this file once it is listening.
                deadline = time.monotonic() + 20
                while not (home / "nginx.pid").exists():
                    assert process.poll() is None, (home / "error.log").read_text()
                    assert time.monotonic() < deadline, "nginx did not start"
                    time.sleep(0.01)
                yield f"http://127.0.0.1:{port}/"
            finally:
                process.kill()
