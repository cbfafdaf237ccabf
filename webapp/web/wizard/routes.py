"""The wizard. Every post is saved, and a live one is answered with just the parts that change."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge
from wtforms import Form

from webapp.errors import Fault
from webapp.exchange.limits import FILE_BYTES
from webapp.games.registry import game_of
from webapp.i18n import _
from webapp.storage.monsters import Edit, Saved
from webapp.storage.tables import GameTable
from webapp.web.access import Right, open_saved
from webapp.web.errors import http_error
from webapp.web.forms import Notes, field_name
from webapp.web.game_pages import pages_of
from webapp.web.guards.sizes import takes_files
from webapp.web.merging import pack_shown
from webapp.web.saving import save_at, save_change, table_of
from webapp.web.wizard.photo import TOO_BIG, SentPhoto, photo_context, tell_doubts
from webapp.web.wizard.steps import LOOKS, Step
from webapp.web.wizard.submission import Submission

blueprint = Blueprint("wizard", __name__, url_prefix="/monsters/<monster_id>")


@blueprint.get("/build", defaults={"slug": ""})
@blueprint.get("/build/<slug>")
def show(monster_id: str, slug: str) -> ResponseReturnValue:
    """Show a step, or the first one."""
    saved = open_saved(monster_id, Right.EDIT)
    return _page(saved, _step(saved, slug), overtook="overtook" in request.args)


@blueprint.post("/build/<slug>")
def save(monster_id: str, slug: str) -> ResponseReturnValue:
    """Save a step's form, and press the button that came with it."""
    saved = open_saved(monster_id, Right.EDIT)
    return _save(saved, _step(saved, slug), SentPhoto())


@blueprint.post(f"/build/{LOOKS.slug}")
@takes_files(FILE_BYTES)
def save_looks(monster_id: str) -> ResponseReturnValue:
    """Save the one step that may come with a photo."""
    saved = open_saved(monster_id, Right.EDIT)
    return _save(saved, LOOKS, SentPhoto.read(saved, can_retry=_is_live()))


@blueprint.post("/picture")
@takes_files(FILE_BYTES)
def save_photo(monster_id: str) -> ResponseReturnValue:
    """Save a photo that comes alone."""
    saved = open_saved(monster_id, Right.EDIT)
    photo = SentPhoto.read(saved, can_retry=False)
    if not photo.uri:
        return _refuse_photo(saved, photo.trouble or _("Choose a photo first.")), 422
    save_change(saved, photo.put_on, Edit(reframes=photo.is_reframed))
    return redirect(url_for(".show", monster_id=saved.id, slug=LOOKS.slug), 303)


@blueprint.errorhandler(RequestEntityTooLarge)
def _too_big(error: RequestEntityTooLarge) -> ResponseReturnValue:
    """A photo is refused before it is read, and that is said beside its button."""
    if request.view_args and request.mimetype == "multipart/form-data" and not _is_live():
        with suppress(HTTPException):
            saved = open_saved(request.view_args["monster_id"], Right.EDIT)
            return _refuse_photo(saved, TOO_BIG), 413
    return http_error(error)


def _save(saved: Saved, step: Step[Any], photo: SentPhoto) -> ResponseReturnValue:
    submission = Submission(step, request.form, saved)
    edit = Edit(
        editor=_editor(),
        occasion="" if submission.verb == "remove" else step.slug,
        seen=request.form.get("revision", type=int),
        reframes=photo.is_reframed,
    )
    table = table_of(saved)
    saved, overtook = save_at(table, saved, lambda old: photo.put_on(submission.apply(old)), edit)
    faults = [*submission.faults, *photo.faults]
    if _is_live():
        context = _context(saved, table, step, submission.form(saved.monster), faults)
        context.update(editor=edit.editor, overtook=overtook, live=True)
        return current_app.jinja_env.get_template(step.template).render(context)
    if faults:
        form = submission.form(saved.monster)
        return _page(saved, step, form, faults, editor=edit.editor, overtook=overtook), 422
    following = _step(saved, request.form.get("go", step.slug))
    if following is not step and (photo.uri or "photo_unseen" in request.form):
        tell_doubts(saved)
    address = url_for(
        ".show",
        monster_id=saved.id,
        slug=following.slug,
        overtook=1 if overtook else None,
        _anchor=field_name(submission.argument) if submission.verb in ("more", "less") else None,
    )
    return redirect(address, 303)


def _refuse_photo(saved: Saved, message: str) -> str:
    return _page(saved, LOOKS, faults=SentPhoto(trouble=message).faults)


def _page(
    saved: Saved,
    step: Step[Any],
    form: Form | None = None,
    faults: Iterable[Fault] = (),
    *,
    editor: str = "",
    overtook: bool = False,
) -> str:
    if form is None:
        form = step.form(data=step.values(saved.monster))
    context = _context(saved, table_of(saved), step, form, faults)
    context.update(editor=editor or _new_editor(), overtook=overtook, live=False)
    return render_template(step.template, **context)


def _context(
    saved: Saved, table: GameTable | None, step: Step[Any], form: Form, faults: Iterable[Fault]
) -> dict[str, Any]:
    game = game_of(saved.monster)
    report = game.report(saved.monster)
    return {
        "saved": saved,
        "monster": saved.monster,
        "shown": pack_shown(saved.monster.to_data()),
        "ref": saved.id,
        "game": game,
        "report": report,
        "table": table,
        "steps": pages_of(game).steps_for(saved.monster),
        "step": step,
        "form": form,
        "notes": Notes(report.problems, faults),
        **step.context(saved.monster),
        **(photo_context(saved) if step.takes_photo else {}),
    }


def _step(saved: Saved, slug: str) -> Step[Any]:
    steps = pages_of(game_of(saved.monster)).steps_for(saved.monster)
    return next((step for step in steps if slug in (step.slug, "")), None) or abort(404)


def _is_live() -> bool:
    return "Live-Update" in request.headers


def _editor() -> str:
    """A name for this tab, by which its own saves are told from another's."""
    given = request.form.get("editor", "")
    return given if given.isalnum() and len(given) <= 16 else _new_editor()


def _new_editor() -> str:
    return secrets.token_hex(8)
