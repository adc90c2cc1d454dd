"""Adding codes. They can never be deleted, so what was read is shown first."""

import base64
import binascii
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fastapi import APIRouter, HTTPException, Response

from funfair.backend import stock_levels
from funfair.backend.codes import topping_up
from funfair.backend.dashboard import uploads
from funfair.backend.dashboard.routes import CampaignRequest, TheCampaign
from funfair.campaign import barcodes
from funfair.reading.code_list import CodeList
from funfair.reading.codes import code_list
from funfair.reading.files import File
from funfair.reading.problems import Mistake, printable
from funfair.reading.spreadsheets.code_column import Undecided

router = APIRouter()

PASTED = "pasted text"


@router.get("/campaigns/{campaign}/codes")
def choose(request: TheCampaign) -> Response:
    return _page(request)


@router.post("/campaigns/{campaign}/codes")
def add(request: TheCampaign) -> Response:
    form, config, service = request.form, request.config, request.service
    if (prize := form.get("prize", "")) not in topping_up.prizes_with_codes(config):
        raise HTTPException(404)
    try:
        name, data = _given(request)
        carried = {"prize": prize, "file": base64.b64encode(data).decode(), "file_name": name}
        listed = _read(name, data, form.get("part") or None)
        if unfit := barcodes.unfit(config.get("barcodes", {}).get(prize), listed.lines):
            raise Mistake(unfit, "Correct the list.")
    except Undecided as doubt:
        return request.page("codes_read", 422, carried=carried, doubt=doubt)
    except Mistake as mistake:
        return _page(request, 422, mistake=printable(str(mistake)))
    if form.get("confirmed") != "yes":
        known = topping_up.count_known(service, config["id"], listed)
        carried["part"] = form.get("part", "")
        return request.page("codes_read", carried=carried, doubt=None, listed=listed, known=known)
    new, warnings = topping_up.add(service, config, prize, listed)
    if new:
        request.record("added codes", f"{new:,} to {prize}")
    return _page(request, added={"new": new, "known": len(listed.lines) - new, "warnings": warnings})


def _given(request: CampaignRequest) -> tuple[str, bytes]:
    name, pasted = request.form.get("file_name", "")[-200:], request.form.get("pasted", "")
    if name and pasted.strip():
        raise Mistake("There is both a file and pasted text.", "Give one at a time.")
    if not (name or pasted.strip()):
        raise Mistake("There are no codes.", "Choose a file, or paste them.")
    try:
        data = base64.b64decode(request.form.get("file", "")) if name else pasted.encode(errors="replace")
    except (binascii.Error, ValueError):
        raise HTTPException(403) from None
    if len(data) > uploads.MOST_FILE_BYTES:
        raise uploads.too_large(request.http)
    return name or PASTED, data


def _read(name: str, data: bytes, part: str | None) -> CodeList:
    suffix = re.search(r"\.[A-Za-z]{1,5}$", name)
    with TemporaryDirectory() as folder:
        path = Path(folder) / f"codes{suffix[0] if suffix else '.txt'}"
        path.write_bytes(data)
        return code_list(File(name, path), part)


def _page(request: CampaignRequest, status: int = 200, **values: Any) -> Response:
    every = request.service.database.read(stock_levels.levels, request.config, request.service.now())
    shown = {"mistake": None, "added": None, "form": request.form, "megabytes": uploads.MOST_MEGABYTES}
    levels = [level for level in every if level.codes is not None]
    return request.page("codes", status, levels=levels, **shown | values)
