import pytest

from tests.campaign.folder import Folder


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "fair")
