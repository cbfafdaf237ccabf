"""The dice page, and the pieces of it that its script fetches. Nothing here is stored."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from textwrap import shorten
from typing import Any

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.core.document import Monster
from webapp.core.fields import read_whole
from webapp.core.words import with_bonus
from webapp.dice import (
    LARGEST_NUMBER,
    LARGEST_TOTAL,
    MOST_DICE,
    Bar,
    Odds,
    OddsBusy,
    Roll,
    chart,
    odds,
    remarks_in,
    roll,
)
from webapp.errors import Refusal, refused_as
from webapp.i18n import _, lazy_pgettext, pgettext
from webapp.web.access import open_monster
from webapp.web.choices import monster_choices

_LONGEST_LABEL = 120
_LONGEST_WORKING = 160
_MOST_BARS = 40
_MOST_ROWS = 200
_CROWDINGS = ((4, "few"), (9, "some"), (20, "many"), (48, "lots"))
_FIRST_QUESTION = {"odds": "3d6", "target": "10"}
_FATES = {
    "dropped": lazy_pgettext("die", "dropped"),
    "rerolled": lazy_pgettext("die", "rerolled"),
    "success": lazy_pgettext("die", "success"),
    "failure": lazy_pgettext("die", "failure"),
}
_FATE = re.compile(rf"(?<= \()({'|'.join(_FATES)})(?=\))")  # as in "3 (dropped)"


@dataclass(frozen=True)
class Throw:
    """What the tray shows: a roll, a mistake, or neither before the first throw."""

    text: str = ""
    label: str = ""
    rolled: Roll | None = None
    mistake: str = ""

    @property
    def status(self) -> HTTPStatus:
        return HTTPStatus.BAD_REQUEST if self.mistake else HTTPStatus.OK

    @property
    def crowding(self) -> str:
        """How full the tray is, which sets the size of its dice."""
        pieces = self.rolled.pieces if self.rolled else ()
        room = sum(0.5 if isinstance(piece, str) else len(piece) for piece in pieces)
        return next((word for most, word in _CROWDINGS if room <= most), "heaps")

    @property
    def working(self) -> str:
        working = self.rolled.working if self.rolled else ""
        worded = _FATE.sub(lambda fate: _fate_in_words(fate[0]), working)
        return shorten(worded, _LONGEST_WORKING, placeholder="…")

    @property
    def said(self) -> str:
        """For screen readers: the total first, because that is what the table waits for."""
        if not self.rolled:
            return ""
        faces = self.working.replace("!", " " + pgettext("die", "exploded"))
        return _(
            "{total}. {dice} rolled {faces}.",
            total=self.rolled.total,
            dice=self.label or self.rolled.expression,
            faces=faces.translate(str.maketrans("", "", "[]{}")),
        )


def throw_for(asked: Mapping[str, str]) -> Throw:
    """Roll the dice that a request names, if any."""
    text, label = asked.get("roll", ""), asked.get("label", "")[:_LONGEST_LABEL]
    try:
        if "count" in asked:
            count = _whole(_("How many d6"), asked["count"], 1, MOST_DICE)
            typed = asked.get("modifier", "").strip() or "0"
            modifier = _whole(_("Modifier"), typed, -LARGEST_NUMBER, LARGEST_NUMBER)
            text = with_bonus(f"{count}d6", modifier)
        elif "roll" not in asked:
            return Throw()
        rolled = roll(text)
        return Throw(text, label or ", ".join(remarks_in(text))[:_LONGEST_LABEL], rolled)
    except Refusal as refusal:
        return Throw(text, mistake=str(refusal))


@dataclass
class OddsQuestion:
    """One or two rolls and a target. A mistake in one box leaves the others answered."""

    typed: dict[str, str]
    rolls: list[Odds] = field(default_factory=list)
    target: int | None = None
    mistakes: list[str] = field(default_factory=list)
    status: HTTPStatus = HTTPStatus.OK

    @property
    def bars(self) -> list[Bar]:
        return chart(self.rolls, _MOST_BARS)

    @property
    def rows(self) -> list[Bar]:
        return chart(self.rolls, _MOST_ROWS)


def odds_for(asked: Mapping[str, str]) -> OddsQuestion:
    """Work out the odds that a request asks for, if any."""
    given = asked if "odds" in asked else _FIRST_QUESTION
    question = OddsQuestion({name: given.get(name, "") for name in ("odds", "target", "versus")})
    for name, text in question.typed.items():
        if not text.strip() and name != "odds":
            continue
        try:
            if name == "target":
                question.target = _whole(_("At least"), text, -LARGEST_TOTAL, LARGEST_TOTAL)
            else:
                question.rolls.append(odds(text))
        except Refusal as refusal:
            busy = isinstance(refusal, OddsBusy)
            question.status = HTTPStatus.TOO_MANY_REQUESTS if busy else HTTPStatus.BAD_REQUEST
            question.mistakes.append(str(refusal))
    return question


def _whole(label: str, text: str, lowest: int, highest: int) -> int:
    with refused_as(label):
        return read_whole(text, lowest, highest)


blueprint = Blueprint("dice", __name__, url_prefix="/dice")


@blueprint.app_template_filter("fate_in_words")
def _fate_in_words(fate: str) -> str:
    return str(_FATES[fate])


@blueprint.context_processor
def _for_every_piece() -> dict[str, Any]:
    return {"ref": _ref()}


@blueprint.get("")
def index() -> ResponseReturnValue:
    """Show the roller, with any roll or odds that the address asks for."""
    monster, throw, question = _chosen(), throw_for(request.args), odds_for(request.args)
    page = render_template(
        "pages/dice.html",
        whole_page=True,
        throw=throw,
        question=question,
        monster=monster,
        choices=monster_choices({_ref(): monster} if monster else {}),
    )
    return page, max(throw.status, question.status)


@blueprint.get("/tray")
def tray() -> ResponseReturnValue:
    """Send just a roll's piece of the page."""
    throw = throw_for(request.args)
    return render_template("pages/dice/tray.html", throw=throw), throw.status


@blueprint.get("/odds")
def odds_result() -> ResponseReturnValue:
    """Send just the odds' piece of the page."""
    question = odds_for(request.args)
    return render_template("pages/dice/odds.html", question=question), question.status


@blueprint.get("/monster")
def monster_rolls() -> ResponseReturnValue:
    """Send just the piece with a monster's rolls."""
    return render_template("pages/dice/monster.html", monster=_chosen())


def _ref() -> str:
    return request.args.get("monster", "")


def _chosen() -> Monster | None:
    return open_monster(_ref()) if _ref() else None
