"""The bytes that a bucket receives after one word has changed, against the first deploy's."""

import os
import shutil
from unittest.mock import patch

from funfair.deploy.addresses import open_target
from funfair.deploy.contents import Built
from funfair.deploy.jobs import Job
from funfair.resources import starter_folder, starters
from tests.benchmarks.slow_phone import row
from tests.support import campaigns
from tests.support.s3 import ENVIRONMENT, s3_server


def run(folder):
    with patch.dict(os.environ, ENVIRONMENT), s3_server() as s3:
        for starter in map(starter_folder, starters()):
            source = shutil.copytree(starter, folder / starter.parent.name)
            target = open_target(f"s3://{s3.bucket()}", s3.endpoint)
            text = (source / "campaign.yaml").read_text(encoding="utf-8")
            received = []
            # The title is the costliest word, since every result page has it too.
            for version in (text, text.replace("\ntitle: ", "\ntitle: New ", 1)):
                (source / "campaign.yaml").write_text(version, encoding="utf-8")
                built = Built(campaigns.build(source, folder / "dist" / starter.parent.name))
                s3.received()
                assert Job(target).deploy(built).uploads
                received.append(s3.received())
            row(f"{starter.parent.name} starter, first deploy", received[0] / 1000, " kB")
            row("a word in its title, against that", 100 * received[1] / received[0], "%", 5)
