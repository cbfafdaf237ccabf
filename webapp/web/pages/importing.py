"""Import: files and pasted text are shown as we understood them, and only then saved.

The server keeps nothing in between. The review page carries the files, and sends them again.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from hashlib import blake2s
from itertools import count, takewhile

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.art.likeness import with_fitting_body
from webapp.art.picture import Picture, picture_of
from webapp.core.document import Monster, monster_file
from webapp.core.fields import NAME_LIMIT, read_text
from webapp.errors import Fault, Refusal
from webapp.exchange import limits
from webapp.exchange.findings import Finding
from webapp.exchange.updates import Difference, differences, is_same_monster, updated
from webapp.exchange.uploads import Upload, check_size, examine_uploads
from webapp.games.registry import DEFAULT_GAME, game_named
from webapp.i18n import _, lazy, ngettext
from webapp.storage.monsters import Edit, Saved, with_photo
from webapp.storage.tables import GameTable
from webapp.units import MEGABYTE
from webapp.web import workers
from webapp.web.access import Right, db, open_saved, open_table, starter_ref, visitor
from webapp.web.guards.sizes import is_slow_to_read, takes_files
from webapp.web.languages import PICKED
from webapp.web.saving import check_growth, save_change, save_new, table_of
from webapp.web.templating import tell


@dataclass(frozen=True)
class Arrival:
    """A monster that is ready to save. Its key changes whenever it does."""

    key: str
    finding: Finding
    monster: Monster
    is_known: bool  # whether one just the same is there already
    earlier: Saved | None = None  # the monster that it would update
    differences: tuple[Difference, ...] = ()

    @property
    def shown(self) -> Monster:
        """It as it would be saved, or as it would leave the one that it updates."""
        return updated(self.earlier.written, self.monster) if self.earlier else self.dressed

    @property
    def dressed(self) -> Monster:
        """It as a new monster."""
        return with_fitting_body(self.monster)


@dataclass(frozen=True)
class Ticks:
    """The keys that the last page listed, and those left ticked on it for each purpose."""

    shown: set[str]
    keep: set[str]
    update: set[str]
    second: set[str]  # to be saved beside the monster that it would update
    every: bool | None = None  # "Tick all" or "Tick none"

    @classmethod
    def sent(cls) -> "Ticks":
        """Read them from the request."""
        form = request.form
        ticked = (set(form.getlist(name)) for name in ("keep", "update", "second"))
        every = {"all": True, "none": False}.get(form.get("do", ""))
        return cls(
            set(form.get("shown", "").split()), next(ticked), next(ticked), next(ticked), every
        )

    def has(self, arrival: Arrival) -> bool:
        """Say whether an arrival is ticked. A new one is, unless it is there already."""
        if self.every is not None:
            return self.every
        if arrival.key not in self.shown:
            return not arrival.is_known
        return arrival.key in self.keep | self.update

    def adds(self, arrival: Arrival) -> bool:
        """Say whether saving makes a new monster of it. An update that is sent twice doesn't."""
        return arrival.key in self.keep | self.second


@dataclass(frozen=True)
class Review:
    """What an import would save, worked out afresh from the files on every request."""

    arrivals: list[Arrival]
    others: list[Finding]  # what is blocked, and remarks on whole files


def review_of(findings: Iterable[Finding], table: GameTable | None) -> Review:
    """Compare what was found with the monsters that the visitor, or the table, has already."""
    present = visitor().monsters_at(table.id) if table else visitor().monsters()
    known = {_digest(saved.monster): saved.id for saved in present}
    player = visitor().player_at(table.id) if table else None
    review, copies = Review([], []), Counter[str]()
    for finding in findings:
        if not finding.monster:
            review.others.append(finding)
            continue
        monster = table.seated(finding.monster) if table else finding.monster
        if player:  # as it would be saved
            monster = monster.changed(player=player.name)
        digest = _digest(monster)
        copies[digest] += 1
        is_known = digest in known or _digest(with_fitting_body(monster)) in known
        review.arrivals.append(Arrival(f"{digest}.{copies[digest]}", finding, monster, is_known))
    unchanged = {known.get(digest) for digest in copies}
    namesakes = defaultdict[str, list[Saved]](list)
    for saved in present:
        if saved.id not in unchanged and saved.damaged is None:
            namesakes[saved.written.name.casefold()].append(saved)
    review.arrivals[:] = [
        each if each.is_known else _as_update(each, namesakes[each.monster.name.casefold()])
        for each in review.arrivals
    ]
    return review


def _as_update(arrival: Arrival, namesakes: list[Saved]) -> Arrival:
    """Offer it as an update of the likeliest namesake, which no other arrival can then have."""
    new = arrival.monster
    same = (each for each in namesakes if is_same_monster(each.written, new))
    mine = [each for each in same if visitor().right_to(each) >= Right.EDIT]
    if not mine:
        return arrival
    saved = min(mine, key=lambda each: each.written.player.casefold() != new.player.casefold())
    namesakes.remove(saved)
    after, table = updated(saved.written, new), table_of(saved)
    changes = tuple(differences(saved.written, table.seated(after) if table else after))
    return (
        replace(arrival, earlier=saved, differences=changes)
        if changes
        else replace(arrival, is_known=True)
    )


def _digest(monster: Monster) -> str:
    return blake2s(monster_file([monster.referring_to_photo()]), digest_size=8).hexdigest()


blueprint = Blueprint("importing", __name__)

PICTURES_SHOWN = 48
_SAMPLES = 3
# The parts of a monster that people mistype. Any other is named as its file spells it.
_LABELS = {
    "name": lazy("Name"),
    "player": lazy("Player"),
    "notes": lazy("Notes"),
    "picture": lazy("Picture"),
    "looks": lazy("Looks"),
    "attributes": lazy("Attributes"),
    "strength": lazy("Strength"),
    "reflexes": lazy("Reflexes"),
    "health": lazy("Health"),
    "mind": lazy("Mind"),
    "powers": lazy("Powers"),
    "level": lazy("Level"),
    "element": lazy("Element"),
    "kind": lazy("Kind"),
    "skills": lazy("Skills"),
    "abilities": lazy("Abilities"),
    "attacks": lazy("Attacks"),
    "weapons": lazy("Weapons"),
    "damage": lazy("Damage"),
}
# Files come back as base64, which is a third longer, beside the page's other fields.
_REQUEST_BYTES = limits.FILE_BYTES * 4 // 3 + MEGABYTE


@blueprint.get("/import")
def index() -> str:
    """Ask for files or pasted text."""
    return _first_page(_table())


@blueprint.post("/import")
@takes_files(_REQUEST_BYTES)
def review() -> ResponseReturnValue:
    """Show what was found, and save it once it has all been seen."""
    table = _table()
    pairs = (*request.form.getlist("answered"), *request.form.getlist("answer"))
    answers = {key: answer for key, _sign, answer in (pair.partition("=") for pair in pairs)}
    try:
        uploads = _uploads()
        findings = _examine(uploads, answers)
    except Refusal as refusal:
        if PICKED in request.form:  # they asked for another language, and nothing more
            return _first_page(table)
        return _first_page(table, str(refusal)), 422
    found, ticks = review_of(findings, table), Ticks.sent()
    trouble = ""
    if request.form.get("do") == "save":
        try:
            return _save(found, ticks, table)
        except Refusal as refusal:
            trouble = str(refusal)
    page = render_template(
        "pages/exchange/review.html",
        table=table,
        trouble=trouble,
        review=found,
        ticks=ticks,
        uploads=uploads,
        editable={each.name: index for index, each in enumerate(uploads) if each.editable_text},
        answers={q.key: q.answer for f in findings for q in f.questions if q.answer is not None},
        pictures_shown=PICTURES_SHOWN,
        picture_of=_picture_of,
        plainly=_plainly,
    )
    return page, 422 if trouble else 200


def _picture_of(arrival: Arrival) -> Picture:
    monster, earlier = arrival.shown, arrival.earlier
    return picture_of(with_photo(db(), earlier.id, monster) if earlier else monster)


def _table() -> GameTable | None:
    table_id = request.args.get("table")
    return open_table(table_id, Right.EDIT) if table_id else None


def _first_page(table: GameTable | None, trouble: str = "") -> str:
    game = table.game if table else game_named(DEFAULT_GAME)
    texts = [text for name, text in request.form.items() if re.fullmatch(r"pasted|text-\d+", name)]
    return render_template(
        "pages/exchange/import.html",
        table=table,
        trouble=trouble,
        pasted="\n\n".join(filter(None, texts)),
        samples=[starter_ref(game.key, starter.key) for starter in game.starters[:_SAMPLES]],
    )


def _uploads() -> list[Upload]:
    uploads = list(_carried())
    uploads += [Upload(_name(f.filename), f.read()) for f in request.files.getlist("files") if f]
    if (pasted := request.form.get("pasted", "")).strip():
        uploads.append(Upload(_("Pasted text"), pasted.encode()))
    if not uploads:
        raise Refusal(_("Choose a file, or paste some text first."))
    check_size(uploads)
    return uploads


def _carried() -> Iterator[Upload]:
    form = request.form
    for index in takewhile(lambda index: f"name-{index}" in form, count()):
        name = _name(form[f"name-{index}"])
        if f"data-{index}" in form:
            yield Upload.from_base64(name, form[f"data-{index}"])
        elif (text := form.get(f"text-{index}", "")).strip():
            yield Upload(name, text.encode())


def _name(file_name: str | None) -> str:
    return read_text((file_name or "")[-NAME_LIMIT:], NAME_LIMIT, one_line=True) or _("A file")


def _examine(uploads: list[Upload], answers: dict[str, str]) -> list[Finding]:
    if is_slow_to_read(*(upload.data for upload in uploads)):
        saving = request.form.get("do") == "save"
        return workers.run(examine_uploads, uploads, answers, to_store=saving)
    return examine_uploads(uploads, answers)


def _save(found: Review, ticks: Ticks, table: GameTable | None) -> ResponseReturnValue:
    if any(each.key not in ticks.shown for each in found.arrivals):
        raise Refusal(_("Something changed. Have another look, then save."))
    added = [each for each in found.arrivals if ticks.adds(each)]
    changed = [each for each in found.arrivals if each.key in ticks.update and not ticks.adds(each)]
    if not (added or changed):
        raise Refusal(_("Tick “Keep” on at least one monster."))
    if any(not (each.earlier or each.is_known) for each in changed):
        raise Refusal(
            _("A monster that you meant to update is gone. Have another look, then save.")
        )
    ids = save_new([each.dressed for each in added], table.id if table else None) if added else []
    ids += [_update(each.earlier, each.monster) for each in changed if each.earlier]
    tell(_outcome(added, changed, sum(bool(finding.obstacles) for finding in found.others)))
    if table:
        return redirect(url_for("tables.show", table_id=table.id), 303)
    place = url_for("monsters.show", ref=ids[0]) if len(ids) == 1 else url_for("monsters.index")
    return redirect(place, 303)


def _update(earlier: Saved, monster: Monster) -> str:
    saved = open_saved(earlier.id, Right.EDIT)
    check_growth(saved, len(monster.picture))
    save_change(saved, lambda old: updated(old, monster), Edit())
    return saved.id


def _outcome(added: list[Arrival], changed: list[Arrival], left_out: int) -> str:
    sentences = []
    if len(added) == 1:
        sentences.append(_("{name} is here!", name=added[0].monster.title))
    elif added:
        sentences.append(
            ngettext("{count} monster is here!", "{count} monsters are here!", len(added))
        )
    if changed:
        sentences.append(
            ngettext("We updated {count} monster.", "We updated {count} monsters.", len(changed))
        )
        sentences.append(_("What was there is kept under Earlier versions."))
    if left_out:
        sentences.append(
            ngettext(
                "We left out {count} thing that we couldn't read.",
                "We left out {count} things that we couldn't read.",
                left_out,
            )
        )
    return " ".join(sentences)


def _plainly(fault: Fault) -> str:
    """A fault with `powers[0].level` spelled out as “Powers 1, Level”."""
    path = re.sub(r"\w+", lambda key: str(_LABELS.get(key[0], key[0])), fault.field)
    path = re.sub(r"\[(\d{1,9})\]", lambda index: f" {int(index[1]) + 1}", path)
    return str(Fault(path.replace(".", ", "), fault.message))
