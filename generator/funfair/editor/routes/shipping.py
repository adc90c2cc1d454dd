"""Export and publish. Each download is a POST, so that it needs the token."""

from typing import Annotated

from fastapi import APIRouter, Body, Response
from fastapi.responses import HTMLResponse

from funfair.build import pipeline
from funfair.build.hosts.archive import zipped
from funfair.deploy.plan import Plan
from funfair.deploy.saved import SavedTarget
from funfair.deploy.target import DeployError
from funfair.editor.routes import TheView, download
from funfair.editor.shipping import exports, unpublished
from funfair.editor.shipping.audience import TypedAudience
from funfair.editor.shipping.channels import channels
from funfair.editor.shipping.current_job import CurrentJob, explained
from funfair.editor.shipping.publishing import Publisher
from funfair.editor.shipping.review import review
from funfair.editor.shipping.typed_target import TypedTarget
from funfair.editor.view import View
from funfair.forecast import report

router = APIRouter(prefix="/ship")
current_job = CurrentJob()
Text = Annotated[str, Body(embed=True)]


@router.post("/progress")
async def progress() -> tuple[str, float]:
    return current_job.progress


@router.post("/export")
def export_dialog(view: TheView) -> HTMLResponse:
    return HTMLResponse(view.render("shipping/export", review=review(view)))


@router.post("/export/site")
def site_zip(view: TheView) -> Response:
    with current_job.running(view.words) as tell:
        site, files = exports.release(view, tell)
        return download(f"{site.campaign.id}.zip", zipped(files, pipeline.about(site)), "application/zip")


@router.post("/export/report")
def launch_report(audience: TypedAudience, view: TheView) -> Response:
    with current_job.running(view.words) as tell:
        campaign = exports.checked(view)
        forecast = audience.forecast(campaign, view.words, tell, with_types=True)
        html = report.render(view.loaded, forecast, view.workspace.cache, tell)
        return download(f"{campaign.id}-report.html", html.encode(), "text/html")


@router.post("/export/private")
def private_files(view: TheView) -> Response:
    with current_job.running(view.words) as tell:
        name = f"{exports.checked(view).id}-PRIVATE.zip"
        return download(name, exports.private_zip(view, tell), "application/zip")


def _target_form(view: View, can_cancel: bool, trouble: str = "") -> HTMLResponse:
    typed = TypedTarget.saved_in(view.workspace.folder)
    return HTMLResponse(view.render("shipping/target", typed=typed, can_cancel=can_cancel, trouble=trouble))


def _publish_dialog(view: View, plan: Plan | None = None, undone: bool = False) -> HTMLResponse:
    with explained(view.words):
        saved = SavedTarget.read(view.workspace.folder)
        if saved is None:
            return _target_form(view, can_cancel=False)
        given = {"publisher": Publisher(view, saved), "plan": plan, "undone": undone, "review": review(view)}
        return HTMLResponse(view.render("shipping/publish", **given))


@router.post("/publish")
def publish_dialog(view: TheView) -> HTMLResponse:
    try:
        return _publish_dialog(view)
    except DeployError as error:
        # A target that is damaged or out of reach can be mended here.
        return _target_form(view, False, str(error))


@router.post("/state")
def published(view: TheView) -> str:
    return unpublished.state(view)


@router.post("/target")
def target_form(view: TheView) -> HTMLResponse:
    return _target_form(view, can_cancel=True)


@router.post("/target/save")
def save_target(typed: TypedTarget, view: TheView) -> HTMLResponse:
    with current_job.running(view.words):
        typed.save(view.workspace.folder, view.words)
        return _publish_dialog(view)


@router.post("/publish/now")
def publish(seen: Text, view: TheView) -> HTMLResponse:
    with current_job.running(view.words) as tell:
        return _publish_dialog(view, Publisher.confirmed(view, seen).publish(tell))


@router.post("/publish/undo")
def undo_publish(seen: Text, view: TheView) -> HTMLResponse:
    with current_job.running(view.words) as tell:
        return _publish_dialog(view, Publisher.confirmed(view, seen).undo(tell), undone=True)


@router.post("/channels")
def links(url: Text, names: Text, view: TheView) -> HTMLResponse:
    return HTMLResponse(view.render("shipping/channels", channels=channels(url, names, view.words)))


@router.post("/channels/code")
def code(url: Text, name: Text, view: TheView) -> Response:
    channel = channels(url, name, view.words)[-1]
    return download(f"qr-{channel.name or 'link'}.png", channel.png(), "image/png")
