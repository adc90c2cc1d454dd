"""The unit, the Dockerfile and the docs' nginx block do what they say."""

import json
import os
import re
import signal
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from funfair.backend import server
from funfair.backend.dashboard import uploads
from funfair.backend.mail import smtp
from funfair.backend.sign_in import client_secrets
from funfair.backend.webhooks import sender
from funfair.extras import PYTHON
from tests.support import campaigns
from tests.support.backend import BACKEND
from tests.support.dashboard import HOME
from tests.support.live import listening
from tests.support.nginx import nginx
from tests.support.ports import reserved_port
from tests.support.rooms import guest

ROOT = Path(__file__).parents[2]
DOCS, UNIT, DOCKERFILE = (
    (ROOT / name).read_text(encoding="utf-8")
    for name in ("docs/hosting-the-backend.md", "hosting/funfair-backend.service", "Dockerfile")
)
PROGRAMS = Path(sys.executable).parent


def settings(text):
    return dict(re.findall(r"^(\w+)=(.*)", text, re.MULTILINE))


def instruction(pattern):
    return json.loads(re.search(rf"^{pattern} (\[.*)", DOCKERFILE, re.MULTILINE)[1])


@contextmanager
def started(command, port, folder, **variables):
    """Until it has answered that it is well. It must then stop cleanly."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("FUNFAIR_")}
    with subprocess.Popen(
        [PROGRAMS / command[0], *command[1:], "--port", str(port)],
        cwd=folder,
        env={**inherited, "PYTHONUNBUFFERED": "1", **variables},
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            assert any("http://" in line for line in process.stdout)
            assert httpx.get(f"http://127.0.0.1:{port}/healthz", timeout=60, trust_env=False).is_success
            yield
        finally:
            process.send_signal(signal.SIGTERM)
    assert process.returncode == 0


@pytest.fixture
def campaign(tmp_path):
    return str(campaigns.write(tmp_path / "fair", campaigns.BOARD + BACKEND))


def test_the_unit_starts_a_backend_with_the_docs_environment_file(tmp_path, campaign):
    unit, variables = settings(UNIT), settings(re.search(r"```ini\n(ARG.*?)```", DOCS, re.DOTALL)[1])
    line = re.sub(r"\$(\w+)", lambda found: variables[found[1]], unit["ExecStart"])
    command = line.removeprefix("/opt/funfair/bin/").replace("/srv/funfair/autumn-fair", campaign).split()
    with started(command, reserved_port(), tmp_path, **variables):
        assert (tmp_path / "funfair.db").exists()
    assert unit["WorkingDirectory"] == "/var/lib/" + unit["StateDirectory"]
    assert int(unit["TimeoutStopSec"]) > server.GRACE_SECONDS + sender.GRACE
    assert f"--stop-timeout {unit['TimeoutStopSec']} " in DOCS


def test_the_dockerfile_starts_a_backend_that_passes_its_health_check(tmp_path, campaign):
    port = reserved_port()
    here = {"/campaign": campaign, "0.0.0.0": "127.0.0.1"}
    command = [here.get(word, word) for word in instruction("ENTRYPOINT") + instruction("CMD")]
    program, *check = (word.replace("8100", str(port)) for word in instruction("HEALTHCHECK .* CMD"))
    with started(command, port, tmp_path):
        assert subprocess.run([PROGRAMS / program, *check]).returncode == 0
    assert subprocess.run([PROGRAMS / program, *check], capture_output=True).returncode == 1


def test_the_image_gets_what_the_package_is_made_of_and_a_python_that_it_allows():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    needed = {"pyproject.toml", "constraints.txt", project["project"]["readme"]}
    needed.update(project["project"]["license-files"], project["tool"]["hatch"]["build"]["only-include"])
    assert set(re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)) == needed
    assert set(re.findall(r"^FROM (\S+)", DOCKERFILE, re.MULTILINE)) == {f"python:{PYTHON}-slim"}


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_the_docs_nginx_keeps_its_connection_open_and_carries_the_lobby(rooms, backend, tmp_path):
    rooms.load()
    ports = []

    async def app(scope, receive, send):
        ports.append(scope["client"][1])
        await backend.app(scope, receive, send)

    upstream, location = re.findall(r"```nginx\n(.*?)```", DOCS, re.DOTALL)
    with listening(app) as address:
        upstream = upstream.replace("127.0.0.1:8100", address.removeprefix("http://"))
        # The test's server would take the port from X-Forwarded-For.
        location = location.replace("$proxy_add_x_forwarded_for", '""')
        with nginx(location, tmp_path, brotli=False, http=upstream) as proxy:
            for _ in range(3):
                answer = httpx.post(
                    proxy + "v1/fair/players", headers={"Connection": "close"}, trust_env=False
                )
                assert answer.is_success
            assert ports == ports[:1] * 3 and ports[0]
            with guest(proxy.rstrip("/"), "Ann") as ann:
                assert ann.welcome["name"] == "Ann"
            longest = b" " * uploads.MOST_BYTES
            form = {"Content-Type": "multipart/form-data; boundary=x"}
            answer = httpx.post(proxy + HOME[1:] + "codes", content=longest, headers=form, trust_env=False)
            assert "funfair backend password" in answer.text, "it is the backend that answers"


def test_the_docs_name_every_variable_that_holds_a_secret():
    assert all(f"`{name}`" in DOCS for name in (smtp.VARIABLE, *client_secrets.VARIABLES.values()))
