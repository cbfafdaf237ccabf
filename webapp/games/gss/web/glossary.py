"""The narrator's glossary: every trait and manoeuvre of their monsters, to edit in one place."""

from typing import cast

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.core.document import Monster
from webapp.core.words import quoted
from webapp.errors import Refusal
from webapp.games.gss import GAME
from webapp.games.gss.document import Entry, GssMonster
from webapp.games.gss.rules.glossary import SHELVES, glossary_of, redefined
from webapp.i18n import ngettext
from webapp.storage.monsters import Edit
from webapp.web.access import visitor
from webapp.web.saving import save_change
from webapp.web.templating import tell

blueprint = Blueprint("gss_glossary", __name__, url_prefix="/gss/glossary")


def entries_on_offer(shelf: str) -> tuple[list[Entry], list[Entry]]:
    """Return the narrator's own entries, and then our starters' ideas that go by other names."""
    own = [term.entry for term in glossary_of(_monsters(), shelf)]
    taken = {entry.name.casefold() for entry in own}
    ideas = glossary_of((starter.monster for starter in GAME.starters), shelf)
    return own, [term.entry for term in ideas if term.name.casefold() not in taken]


@blueprint.get("")
def show() -> str:
    """Show every term, with a form for its meaning."""
    return _page()


@blueprint.post("")
def define() -> ResponseReturnValue:
    """Give a term one meaning in every monster that has it."""
    shelf = request.form.get("shelf", "")
    if shelf not in SHELVES:
        abort(400)
    try:
        meant = Entry.read({key: request.form.get(key) for key in ("name", "text")})
    except Refusal as refusal:
        return _page(refusal.faults[0].message), 422

    def change(monster: Monster) -> Monster:
        return redefined(cast(GssMonster, monster), shelf, meant)

    saved = visitor().monsters(system=GAME.key)
    stale = [each for each in saved if change(each.monster) != each.monster]
    for each in stale:
        save_change(each, change, Edit())
    tell(
        ngettext(
            "{name} is saved. It changed {count} monster.",
            "{name} is saved. It changed {count} monsters.",
            len(stale),
            name=quoted(meant.name),
        )
    )
    return redirect(url_for(".show"), 303)


def _monsters() -> list[GssMonster]:
    return [cast(GssMonster, saved.monster) for saved in visitor().monsters(system=GAME.key)]


def _page(fault: str = "") -> str:
    monsters = _monsters()
    shelves = {shelf: glossary_of(monsters, shelf) for shelf in SHELVES}
    return render_template(
        "games/gss/glossary.html", shelves=shelves, headings=SHELVES, fault=fault, game=GAME
    )
