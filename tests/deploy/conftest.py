import pytest
from click.testing import CliRunner

from funfair.cli import main
from funfair.deploy.addresses import open_target
from tests.support.s3 import ENVIRONMENT, s3_server


@pytest.fixture(scope="session")
def running_s3():
    with s3_server() as server:
        yield server


@pytest.fixture
def s3(running_s3, monkeypatch):
    monkeypatch.delenv("AWS_PROFILE", raising=False)
    for name, value in {**ENVIRONMENT, "AWS_ENDPOINT_URL": running_s3.endpoint}.items():
        monkeypatch.setenv(name, value)
    running_s3.before = lambda method, path: None
    running_s3.codes.clear()
    running_s3.requests.clear()
    return running_s3


@pytest.fixture
def bucket(s3):
    return open_target(f"s3://{s3.bucket()}/活动/fair")


@pytest.fixture
def web_root(tmp_path):
    return open_target(str(tmp_path / "www"))


@pytest.fixture(params=["web_root", "bucket"])
def target(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def funfair():
    def run(*arguments, status=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run
