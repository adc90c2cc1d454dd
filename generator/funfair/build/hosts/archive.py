"""The built folder as one zip."""

import io
import stat
from collections.abc import Mapping
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from funfair.build.manifest import MANIFEST, About, render_manifest

UNIX = 3


def zipped(files: Mapping[str, bytes], campaign: About | None = None) -> bytes:
    """The same files give the same bytes. A manifest is added unless they have one."""
    if MANIFEST not in files:
        files = {**files, MANIFEST: render_manifest(files, campaign)}
    output = io.BytesIO()
    with ZipFile(output, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = UNIX, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, files[name], ZIP_DEFLATED)
    return output.getvalue()
