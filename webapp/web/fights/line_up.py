"""The list of fights, choosing the line-up for a new one, and starting it."""

import secrets
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from hashlib import sha256
from string import digits
from threading import Lock
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.core.document import Monster
from webapp.core.fight.handicaps import (
    HANDICAP_KEY,
    Handicap,
    handicap_answers,
    handicap_in,
    without_handicaps,
)
from webapp.core.fight.maps import MAP, MAP_SEED
from webapp.core.fight.moves import JOIN, START, Move
from webapp.core.fight.questions import Answer, Question, read_answers
from webapp.core.fight.recovery import WOUND_KEY, without_wounds
from webapp.core.fight.referee import ALONE, LEVEL, Referee, distinct_names
from webapp.core.fight.ring import Ring
from webapp.core.fight.tracker import Fight, Tracker
from webapp.core.game import Game
from webapp.core.part import Part
from webapp.errors import Fault, Refusal
from webapp.games.registry import (
    DEFAULT_GAME,
    game_named,
    game_of,
    game_of_all,
    notices_for,
    report_on,
)
from webapp.i18n import _
from webapp.storage.fights import (
    add_fight,
    get_fight,
    monster_ids_in,
    monster_in,
    save_fight,
    set_fight_deleted,
)
from webapp.storage.monsters import monsters_at
from webapp.storage.running import tables_of
from webapp.storage.tables import GameTable, get_table
from webapp.web import saving
from webapp.web.access import Right, db, open_monster, open_table, saved_id, visitor
from webapp.web.choices import Choices, chosen_monsters, monster_choices, paged, with_photos
from webapp.web.fights.access import PREFIX, given_answers, my_fights, open_fight, right_to_fight
from webapp.web.fights.duplicates import clash_with
from webapp.web.fights.roles import (
    as_entered,
    check_deleting,
    check_entry,
    check_typed,
    hands_over,
    hidden_among,
    reveal,
    sets_handicaps,
)
from webapp.web.fights.simulating import fair_handicaps, simulated
from webapp.web.fights.wounds import Carried
from webapp.web.guards import rates
from webapp.web.saving import id_from, ids_from_ticket
from webapp.web.templating import tell


@dataclass(frozen=True)
class Seat:
    """One monster of a line-up."""

    ref: str
    monster: Monster
    computer: bool = False


@dataclass(frozen=True)
class LineUp:
    """The monsters and choices for a new fight. They are in the address, to outlast a reload."""

    game: Game[Any]
    table: GameTable | None
    seats: tuple[Seat, ...]
    real_dice: bool
    answers: dict[str, str]
    encounter: str = ""  # the prepared one that it is being chosen for

    @classmethod
    def requested(cls) -> "LineUp":
        """The one that the request names. A table alone stands for all its monsters that fit."""
        values = request.values
        table = open_table(values["table"]) if values.get("table") else None
        chosen = chosen_monsters() if any(values.getlist("monster")) else []
        game = _game(chosen, table)
        if table and not chosen and "system" not in values:
            public = ((each.id, each.monster) for each in monsters_at(db(), table.id))
            everyone = [(ref, each) for ref, each in public if each.system == game.key]
            chosen = everyone if len(everyone) <= game.referee().most else []
        computer = values.getlist("computer") if game.referee().tactics else []
        seats = (Seat(*pair, str(seat) in computer) for seat, pair in enumerate(chosen))
        choices = (values.get("dice") == "real", given_answers(), values.get("encounter", ""))
        return cls(game, table, tuple(seats), *choices)

    @property
    def referee(self) -> type[Referee[Any, Any]]:
        return self.game.referee()

    @property
    def monsters(self) -> list[Monster]:
        return [seat.monster for seat in self.seats]

    @property
    def refs(self) -> list[str]:
        return [seat.ref for seat in self.seats]

    @property
    def names(self) -> tuple[str, ...]:
        return distinct_names(self.monsters)

    @property
    def computer(self) -> frozenset[int]:
        return frozenset(index for index, seat in enumerate(self.seats) if seat.computer)

    @property
    def notices(self) -> list[str]:
        return [*rule_breakers(self.monsters), *notices_for(self.monsters)]

    @property
    def reminders(self) -> list[str]:
        """What starting it will mean for monsters that are hurt or hidden."""
        hurt, hidden = self._carried.notices(self.names), hidden_among(self.refs, self.venue)
        names = (each.monster.title for each in hidden)
        return [*hurt, *(_("The fight will reveal {name}.", name=name) for name in names)]

    @cached_property
    def _carried(self) -> Carried:
        table_id = self.venue.id if self.venue else None
        return Carried(table_id, list(map(saved_id, self.refs)), self.monsters)

    @cached_property
    def handicaps(self) -> list[Handicap]:
        """Each seat's. There are none while any answer can't be read."""
        answers = {}
        with suppress(Refusal):
            answers = read_answers(self.questions(), self.answers)
        return [handicap_in(answers, seat) for seat in range(len(self.seats))]

    @property
    def query(self) -> dict[str, Any]:
        """What `requested` reads back as this line-up."""
        return {
            "system": self.game.key,
            "table": self.table and self.table.id,
            "monster": self.refs,
            "computer": sorted(self.computer),
            "dice": "real" if self.real_dice else None,
            "encounter": self.encounter or None,
            **{PREFIX + key: answer for key, answer in self.answers.items()},
        }

    @cached_property
    def venue(self) -> GameTable | None:
        """The table that the fight belongs to: where most of its monsters sit, or else `table`.

        Only a table that the visitor is at counts, since a monster's link opens no table.
        """
        found = tables_of(db(), self.refs)
        seated = Counter(found[ref] for ref in self.refs if ref in found)
        ids = [
            table_id for table_id, _count in seated.most_common() if visitor().right_at(table_id)
        ]
        if not ids or (self.table and self.table.id in ids):
            return self.table
        return get_table(db(), ids[0])

    @property
    def house_rules(self) -> Part | None:
        return self.venue.house_rules if self.venue and self.venue.game is self.game else None

    def may_be_computers(self, seat: Seat) -> bool:
        """Say whether to offer a seat to the computer. One that it has can always be taken back."""
        return bool(self.referee.tactics) and (seat.computer or hands_over(seat.ref, self.venue))

    def questions(self) -> tuple[Question, ...]:
        """Return what the game asks first. Raises `Refusal` where these monsters cannot fight."""
        return game_of_all(self.monsters).referee()(self.monsters, self.house_rules).questions()

    def with_handicaps(self, found: Iterable[Handicap]) -> "LineUp":
        """Return the line-up with these handicaps, by seat, in place of any others."""
        given = {key: str(number) for key, number in handicap_answers(found).items()}
        return replace(self, answers=without_handicaps(self.chosen_answers()) | given)

    def adding(self, ref: str) -> "LineUp":
        """Return the line-up with one more monster. Handicaps suit only the line-up that was."""
        if len(self.seats) >= self.referee.most:
            raise Refusal(
                _("The ring is full: it holds {most}. Take one out first.", most=self.referee.most)
            )
        seats = (*self.seats, Seat(ref, open_monster(ref)))
        return replace(self, seats=seats, answers=without_handicaps(self.chosen_answers()))

    def without(self, seat: str) -> "LineUp":
        """Return the line-up less one seat. Answers about later monsters move up with them."""
        kept = [str(index) for index in range(len(self.seats)) if str(index) != seat]
        answers = {}
        for key, answer in without_handicaps(self.chosen_answers()).items():
            name = key.rstrip(digits)
            if name == key or key.removeprefix(name) in kept:
                answers[key if name == key else f"{name}{kept.index(key.removeprefix(name))}"] = (
                    answer
                )
        return replace(self, seats=tuple(self.seats[int(each)] for each in kept), answers=answers)

    def chosen_answers(self) -> dict[str, str]:
        """Return the answers that differ from their defaults, which change with the line-up."""
        answers = dict(self.answers)
        with suppress(Refusal):
            for question in self.questions():
                with suppress(KeyError, ValueError):
                    if question.read(answers[question.key]) == question.default:
                        del answers[question.key]
        return answers

    def practice_answers(self) -> dict[str, str]:
        """Return the chosen answers and the wounds that its monsters carry, for the simulator."""
        wounds = {key: str(amount) for key, amount in self._carried.answers().items()}
        return without_wounds(self.chosen_answers()) | wounds


def rule_breakers(monsters: Sequence[Monster]) -> list[str]:
    """Point out each monster that is not legal, with the first rule that it breaks."""
    reports = zip(distinct_names(monsters), map(report_on, monsters), strict=True)
    return [
        _("{name} breaks the rules. {problem}", name=name, problem=it.errors[0].message)
        for name, it in reports
        if it.errors
    ]


def shelves_for(game: Game[Any], table: GameTable | None) -> Choices:
    """Return the monsters to choose fighters from, under their headings."""
    here = dict(seated_at(table, game)) if table else {}
    choices = monster_choices({}, game.key)
    shelves = [(_("At the table"), here)] + [
        (heading, {ref: each for ref, each in monsters.items() if ref not in here})
        for heading, monsters in choices.groups
    ]
    return replace(choices, groups=[shelf for shelf in shelves if shelf[1]])


def seated_at(table: GameTable, game: Game[Any]) -> list[tuple[str, Monster]]:
    """The refs and monsters of one game at a table."""
    seated = visitor().monsters_at(table.id)
    return [(each.id, each.monster) for each in seated if each.monster.system == game.key]


def _game(chosen: list[tuple[str, Monster]], table: GameTable | None) -> Game[Any]:
    if chosen:
        return game_of(chosen[0][1])
    if system := request.values.get("system") or request.values.get("game"):
        return game_named(system)
    if table:
        return table.game
    latest = visitor().monsters(limit=1)
    return game_of(latest[0].monster) if latest else game_named(DEFAULT_GAME)


_NAMES_IN_A_TITLE = 4


def start_fight(line_up: LineUp, fight_id: str = "", moves: Sequence[Move] = ()) -> str:
    """Start a fight, and return its id. Unless one is given, that follows from the ticket.

    The game master's `moves` are made before anyone else has a go.
    """
    for seat in line_up.seats:
        check_entry(seat.ref, line_up.venue, computer=seat.computer)
    if line_up.venue:
        check_typed(line_up.venue.id, line_up.questions(), line_up.answers)
    public = ((ref, as_entered(ref, line_up.venue)) for ref in line_up.refs)
    monsters = [monster for _ref, monster in with_photos(public)]
    fight = Fight(
        id=fight_id or ids_from_ticket()[0],
        game=game_of_all(line_up.monsters),
        collection=visitor().collection,
        table_id=line_up.venue.id if line_up.venue else None,
        title=title_of(line_up, monsters),
        seats=len(line_up.seats),
        seed=new_seed(),
        real_dice=line_up.real_dice,
        computer=line_up.computer,
        house_rules=line_up.house_rules,
    )
    _begin(fight, monsters, list(map(saved_id, line_up.refs)), line_up.answers, moves)
    reveal(line_up.refs, line_up.venue)
    return fight.id


def start_rematch(old: Fight) -> str:
    """The id of the one rematch that all phones go to. `old` must hold all of its steps."""
    if old.rematch_id and (begun := get_fight(db(), old.rematch_id)) and not begun.deleted:
        return begun.id
    fight = replace(
        old,
        id=id_from("rematch", old.id, old.rematch_id),
        collection=visitor().collection,
        seed=new_seed(),
        played=(),
        pending=None,
        running=True,
        rematch_id=None,
    )
    monsters = [monster_in(db(), old.id, seat) for seat in range(old.seats)]
    ids = monster_ids_in(db(), old.id)
    if old.played:
        answers = entry_answers(old)
        ended = Tracker(old, monsters).ring.at(old.played[-1].step.state)
        _begin(fight, monsters, ids, ended.rematch_answers(answers), tuple(ended.preparations()))
    else:
        _begin(fight, monsters, ids, entry_answers(old))
    save_fight(db(), old, replace(old, rematch_id=fight.id))
    return fight.id


def entry_answers(fight: Fight) -> dict[str, Answer]:
    """Return the answers of a fight's start and of its latecomers. It must hold all its steps."""
    moves = [each.step.move for each in fight.played]
    moves += [fight.pending.move] if fight.pending else []
    entries = (move for move in moves if move.offer in (START, JOIN))
    return {key: answer for move in entries for key, answer in move.answers.items()}


def new_seed() -> int:
    """Return the seed of a new fight's dice."""
    return secrets.randbits(31)


def title_of(line_up: LineUp, monsters: Sequence[Monster]) -> str:
    """Return what lists call a fight, such as "Rex & Mog vs Grub".

    It is stored, and readers of every language share it, so it has signs in the place of words.
    """
    names = distinct_names(monsters)
    if len(names) > _NAMES_IN_A_TITLE:
        shown = names[: _NAMES_IN_A_TITLE - 1]
        return f"{', '.join(shown)} +{len(names) - len(shown)}"
    # A game may change the sides as it begins, so only a trial start can tell them.
    ring = Ring(line_up.game, monsters, 0, line_up.house_rules)
    fighters = ring.fighters(ring.start(without_wounds(line_up.answers)).state)
    sides: dict[str | int, list[str]] = {}
    for seat, name in enumerate(names):
        sides.setdefault(seat if (side := fighters[seat].side) == ALONE else side, []).append(name)
    return " vs ".join(map(" & ".join, sides.values()))


def _begin(
    fight: Fight,
    monsters: Sequence[Monster],
    monster_ids: Sequence[str | None],
    answers: Mapping[str, Answer],
    moves: Sequence[Move] = (),
) -> None:
    carried = Carried(fight.table_id, monster_ids, monsters)
    # Until the scene is set, nobody can be asked for real dice, and the computer must not act.
    first = replace(fight, real_dice=False, computer=frozenset()) if moves else fight
    tracker = Tracker(first, monsters, fight.collection)
    tracker.begin(without_wounds(answers) | carried.answers())
    for move in moves:
        tracker.play(move)
    begun = replace(tracker.fight, real_dice=fight.real_dice, computer=fight.computer)
    saving.check_fights(db(), fight.collection, monsters)
    rates.spend(rates.NEW_THINGS)
    is_new = not get_fight(db(), fight.id)
    add_fight(db(), begun, monsters, monster_ids)
    if is_new:
        carried.go_into(fight.id)


blueprint = Blueprint("fights", __name__, url_prefix="/fights")

FIGHTS_PER_PAGE = 24
_RECENT_FIGHTS = 2
STARTING = Lock()  # so that of two phones that tap at once, the second finds the first one's fight


@blueprint.get("")
def index() -> str:
    """Show the line-up so far, and the monsters to add."""
    return _line_up_page(LineUp.requested())


@blueprint.get("/recent")
def recent() -> ResponseReturnValue:
    """The latest fights, for a page that is waiting for someone else to start one."""
    table_id = request.args.get("table")
    context = _recent(open_table(table_id) if table_id else None)
    if request.args.get("seen") == context["version"]:
        return "", 204
    return render_template("pages/fights/recent.html", **context)


@blueprint.post("")
def start() -> ResponseReturnValue:
    """Add a monster, take one out, ask whether it is fair, or start the fight."""
    line_up, form = LineUp.requested(), request.form
    try:
        if "add" in form:
            address = url_for(".index", **line_up.adding(form["add"]).query)
        elif "remove" in form:
            address = url_for(".index", **line_up.without(form["remove"]).query)
        elif "fair" in form:
            address = url_for("fairness.fair", **line_up.query)
        else:
            _check_handicaps(line_up)
            return _start_once(line_up)
    except Refusal as refusal:
        return _line_up_page(line_up, refusal.faults), 422
    return redirect(address, 303)


@blueprint.get("/all")
def archive() -> str:
    """List all the visitor's fights."""
    fights, pages = paged(partial(my_fights, None), FIGHTS_PER_PAGE)
    return render_template(
        "pages/fights/archive.html", fights=fights, pages=pages, right_to_fight=right_to_fight
    )


@blueprint.post("/<fight_id>/delete")
def delete(fight_id: str) -> ResponseReturnValue:
    """Hide a fight, and offer to undo that."""
    fight = open_fight(fight_id, Right.OWN, deleted=True)
    check_deleting(fight)
    set_fight_deleted(db(), fight.id, True)
    tell(_("{name} is deleted.", name=fight.title), url_for(".restore", fight_id=fight.id))
    return redirect(url_for(".archive"), 303)


@blueprint.post("/<fight_id>/restore")
def restore(fight_id: str) -> ResponseReturnValue:
    """Bring back a deleted fight."""
    set_fight_deleted(db(), open_fight(fight_id, Right.OWN, deleted=True).id, False)
    return redirect(url_for(".archive"), 303)


def _check_handicaps(line_up: LineUp) -> None:
    """A player may take the handicaps that "Is it fair?" offers, and no others."""
    if any(line_up.handicaps) and not sets_handicaps(line_up.venue):
        answers = without_handicaps(line_up.practice_answers())
        if tuple(line_up.handicaps) != simulated(fair_handicaps, line_up.monsters, **answers):
            raise Refusal(
                _(
                    "Only the host can choose power-ups. Tap “Is it fair?” to get fair ones, "
                    "or set them all to 0."
                )
            )


def _start_once(line_up: LineUp) -> ResponseReturnValue:
    """Start a fight, unless its monsters are in one already and nobody has said to go ahead."""
    with STARTING:
        table = None if "anyway" in request.form else line_up.venue
        clash = table and clash_with(table.id, line_up.refs, ids_from_ticket()[0])
        if not clash:
            fight_id = start_fight(line_up)
        elif clash.same:
            fight_id = clash.same.id
            tell(_("Someone has started this fight already. Here it is!"))
        else:
            return render_template("pages/fights/clash.html", line_up=line_up, clash=clash), 409
    return redirect(url_for("ringside.show", fight_id=fight_id), 303)


def _line_up_page(line_up: LineUp, faults: Sequence[Fault] = ()) -> str:
    try:
        questions = line_up.questions()
    except Refusal as refusal:
        questions = ()
        if len(line_up.seats) >= line_up.referee.fewest:
            faults = faults or refusal.faults
    side_keys = f"{line_up.referee.side_key}-"
    own_keys = (side_keys, HANDICAP_KEY, WOUND_KEY)
    return render_template(
        "pages/fights/index.html",
        line_up=line_up,
        questions=[each for each in questions if not each.key.startswith(own_keys)],
        handicap_questions=[each for each in questions if each.key.startswith(HANDICAP_KEY)],
        map_keys=(MAP, MAP_SEED),
        level_key=LEVEL,
        side_questions=[each for each in questions if each.key.startswith(side_keys)],
        shelves=shelves_for(line_up.game, line_up.table),
        faults=faults,
        **_recent(line_up.table),
    )


def _recent(table: GameTable | None) -> dict[str, Any]:
    fights = my_fights(table, _RECENT_FIGHTS)
    version = sha256(repr([(each.id, each.headline) for each in fights]).encode()).hexdigest()[:16]
    return {"table": table, "fights": fights, "version": version}
