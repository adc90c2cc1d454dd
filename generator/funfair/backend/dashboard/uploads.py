"""Forms that carry a file. Only they may be long, and only from a manager."""

import asyncio
import base64

from fastapi import Request
from starlette.datastructures import UploadFile

from funfair.backend.dashboard import rendering, sessions
from funfair.backend.service import Service

MOST_MEGABYTES = 3
MOST_FILE_BYTES = MOST_MEGABYTES * 1_000_000
# A file comes a second time, in Base64, with the confirmation.
MOST_BYTES = MOST_FILE_BYTES * 3 // 2


async def form(request: Request, service: Service) -> dict[str, str]:
    """A file is given in Base64, and its name under the field's own with `_name`."""
    cookie = request.cookies.get(sessions.COOKIE, "")
    session = await asyncio.to_thread(service.database.read, sessions.resume, service, cookie)
    if session is None or not session.account.is_at_least("manager"):
        # Whoever asks next turns them away.
        return {}
    if int(request.headers.get("Content-Length", "0")[:20]) > MOST_BYTES:
        raise too_large(request)
    fields = {}
    async with request.form(max_files=1, max_fields=20, max_part_size=MOST_BYTES) as parts:
        for name, part in parts.items():
            if isinstance(part, UploadFile):
                fields[name] = base64.b64encode(await part.read()).decode()
                fields[name + "_name"] = (part.filename or "").replace("\0", "")
            else:
                fields[name] = part.replace("\0", "")
    return fields


def too_large(request: Request) -> rendering.Instead:
    advice = 'Nothing was added. Split the list, or add it with "funfair backend codes".'
    heading = f"The list is over {MOST_MEGABYTES} MB"
    return rendering.Instead(rendering.page(request, "trouble", 413, heading=heading, advice=advice))
