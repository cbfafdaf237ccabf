"""The titans' referee: the set-up, whose choice it is, the ending, and the scoreboard."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from webapp.core.fight.commentary import Phrasebook
from webapp.core.fight.moves import Move
from webapp.core.fight.questions import Answers, Number, Question
from webapp.core.fight.view import Condition, Ending, Fighter, Gauge, Offer, Turn
from webapp.games.odd_titans.document import HP, Place, Score
from webapp.games.odd_titans.fight import creatures, rounds, tactics
from webapp.games.odd_titans.fight.recovery import Resting
from webapp.games.odd_titans.fight.state import (
    CREATURES,
    BaseReferee,
    Health,
    Hit,
    Sort,
    Target,
    TitanStanding,
)
from webapp.games.odd_titans.fight.turn import strike, titans_go
from webapp.games.odd_titans.rules.combat import COVER_TURNS, IMPAIRED_DIE
from webapp.games.odd_titans.rules.effects import braces_of
from webapp.games.odd_titans.rules.profile import HARD_COVER, damage_text
from webapp.i18n import _, lazy, lazy_pgettext, ngettext

_USUAL_FOES = 4  # the creatures that face a lone titan
_ESCAPED = lazy("Pilot escaped")
_DOWN = {None: lazy_pgettext("fighter", "Down")} | {
    place: lazy("{unit} down", unit=place.label) for place in Place
}
_PARALYSED = {None: lazy("Paralysed")} | {
    place: lazy("{unit} paralysed", unit=place.label) for place in Place
}
_SORT_TAGS = {
    sort: (Condition(sort, label, True, meaning, settable=False, welcome=True),)
    for sort, label, meaning in (
        (Sort.DETACHMENT, lazy("Detachment"), lazy("It is of a unit's scale.")),
        (Sort.CHARACTER, lazy("Character"), lazy("A player's own. It is an ordinary creature.")),
    )
}


class TitanReferee(BaseReferee):
    """The rules of a fight between titans, with or against creatures and detachments."""

    phrases = Phrasebook("webapp.games.odd_titans")
    fewest = 1
    most = 6
    sides = (*BaseReferee.sides, CREATURES)
    side_key = "team"
    recovery = Resting()
    work_per_move = 4
    leaves_out = (
        lazy("Everyone is in reach. Nobody moves, tramples, takes cover or is fallen on."),
        lazy("Nobody rests, cools off or gives away STR."),
        lazy("An effect that the tracker can't play counts for nothing."),
        lazy("A win for creatures that side with no titan counts as a draw."),
    )

    def setup(self) -> Iterator[Question]:
        """A lone titan's foes have a key of their own, so that they don't follow it into a duel."""
        label, is_alone = _("Ordinary creatures, such as soldiers"), len(self.monsters) == 1
        key, usual, least = ("foes", _USUAL_FOES, 1) if is_alone else ("creatures", 0, 0)
        yield Number(key, label, usual, least, creatures.MOST_AT_ONCE)
        yield from creatures.setup_questions(() if is_alone else self.names)

    def rematch_answers(self, answers: Answers) -> Answers:
        return {"creatures": answers.get("foes", 0), **answers}

    def preparations(self) -> Iterator[Move]:
        return creatures.returning(self)

    def fresh(self, seat: int, answers: Answers) -> TitanStanding:
        unit = self.monsters[seat].unit
        return TitanStanding(units={each: Health(unit(each).hp, unit(each).str) for each in Place})

    def begin(self, answers: Answers) -> None:
        if number := int(answers.get("foes") or answers["creatures"]):
            sort = Sort.DETACHMENT if answers["detachments"] else Sort.ORDINARY
            creatures.enlist(self, sort, number, answers)

    def joined(self, seat: int) -> None:
        self.state.creatures_to_act = [each + 1 for each in self.state.creatures_to_act]
        for task in self.state.pending:
            task.seat += task.seat >= seat
        self.entered(seat)

    def entered(self, seat: int) -> None:
        """A titan acts in this round if the order is still to be rolled, or else in the next."""
        state = self.state
        if self.is_titan(seat) and state.titans_to_order and seat not in state.titans_to_order:
            state.leads_to_pick.append(seat)
            state.titans_to_order.append(seat)

    def left(self, seat: int) -> None:
        if self.is_titan(seat):
            self.state.seats[seat].lead, self.state.seats[seat].spared = None, []

    def carry_on(self) -> None:
        rounds.carry_on(self)

    def turn(self) -> Turn:
        state = self.state
        match state.pending:
            case [Hit() as hit, *_]:
                turn = rounds.shielding(self, hit)
            case [fall, *_]:
                turn = rounds.falling(self, fall.seat)
            case _ if state.turn:
                turn = titans_go(self, state.turn)
            case _ if state.creatures_to_act:
                turn = creatures.creatures_go(self, state.creatures_to_act[0])
            case _:
                turn = rounds.picking_a_lead(self, state.leads_to_pick[0])
        queues = state.creatures_to_act, state.titans_to_order, state.acting_at_once, *state.order
        seats = (seat for queue in queues for seat in queue if seat != turn.acting)
        return replace(turn, waiting=tuple(seat for seat in seats if not self.is_out(seat)))

    def choose(self, random: Random) -> Move:
        state = self.state
        match state.pending:
            case [Hit() as hit, *_]:
                return tactics.shield(self, hit)
            case [_fall, *_]:
                return Move("fall")
        if state.turn:
            return tactics.titans_move(self, state.turn)
        if state.creatures_to_act:
            return tactics.creatures_move(self, state.creatures_to_act[0])
        return tactics.lead(self, state.leads_to_pick[0])

    def make(self, move: Move) -> None:
        """The commonest moves are made at once, since listing a titan's offers is slow."""
        state, (verb, _, which) = self.state, move.offer.partition("-")
        if state.pending and isinstance(hit := state.pending[0], Hit):
            rounds.meet_hit(self, hit, Place(which) if verb == "shield" else None, {})
        elif verb == "lead":
            rounds.pick_lead(self, Place(which), {})
        elif verb == "attack":
            attack = self.creature(state.creatures_to_act[0]).weapons[int(which or 0)]
            creatures.strike(self, attack, move.answers)
        elif state.turn and verb in tuple(Place):
            attack = self.monsters[state.turn.seat].unit(Place(verb)).attacks[int(which)]
            strike(self, state.turn, Place(verb), attack, move.answers)
        else:
            super().make(move)
            return
        self.carry_on()

    def game_masters_offers(self) -> Iterator[Offer]:
        """They wait while a hit or a fall is being settled."""
        if not self.state.pending:
            yield from creatures.reinforcements(self)
            if not self.ending():
                yield Offer(
                    "stop",
                    _("Stop the fight"),
                    self.call_off,
                    creatures.THE_TABLE,
                    _("Call it a draw"),
                )

    def call_off(self, answers: Answers) -> None:
        super().call_off(answers)
        rounds.end_turn(self)
        for titan in self.state.seats:
            titan.spared = []

    def ending(self) -> Ending | None:
        """All that is in the air lands first, and every titan in a tie has its turn."""
        is_unsettled = self.state.pending or any(titan.spared for titan in self.state.seats)
        return None if is_unsettled else super().ending()

    def won_by(self, winners: Sequence[int]) -> Ending:
        """All share in a win. Titans and characters are named, and failing those, detachments."""
        named = [s for s in winners if self.is_titan(s) or self.creature(s).sort is Sort.CHARACTER]
        named = named or list(filter(self.is_big, winners))
        text = super().won_by(named).text if named else self.phrases("creatures-win")
        return Ending(text, tuple(winners))

    def fighter(self, seat: int) -> Fighter:
        parts = self.parts(seat)
        conditions = [each for part in parts for each in _conditions(part)]
        gauges = tuple(gauge for part in parts for gauge in _gauges(part))
        note = " · ".join(map(_numbers, parts))
        if self.is_titan(seat):
            return Fighter(gauges, (*conditions, *self._titan_conditions(seat)), note)
        creature = self.creature(seat)
        attacks = (
            f"{self.worded(each.title, creature.name)} {damage_text(each)}".strip()
            for each in creature.attacks
        )
        allies = (each for each in range(len(self.monsters)) if self.are_allies(seat, each))
        tags = (*_SORT_TAGS.get(creature.sort, ()), *conditions)
        return Fighter(gauges, tags, " · ".join((note, *attacks)), moved_with=tuple(allies))

    def set_gauge(self, seat: int, key: str, value: int) -> None:
        health, what = self._health_at(seat, key)
        setattr(health, "hp" if what == "hp" else "strength", value)
        self._stand_up(seat)

    def set_condition(self, seat: int, key: str, on: bool) -> None:
        if key == "cover":
            self.state.seats[seat].cover = COVER_TURNS * on
        elif key == "brace":
            self.state.seats[seat].brace = self._best_brace(seat) * on
        elif key == "escaped":
            self.state.seats[seat].pilot_escaped = on
        else:
            health, what = self._health_at(seat, key)
            if what == "paralysed":
                health.paralysed = Score.WIL if on else None
            else:
                health.critical, health.strength = on, max(health.strength, 0 if on else 1)
            self._stand_up(seat)

    def _titan_conditions(self, seat: int) -> Iterator[Condition]:
        titan = self.state.seats[seat]
        meaning = ngettext(
            "Attacks on it roll d{die} for {count} more turn.",
            "Attacks on it roll d{die} for {count} more turns.",
            titan.cover,
            die=IMPAIRED_DIE,
        )
        yield Condition("cover", HARD_COVER, bool(titan.cover), meaning)
        if armour := titan.brace or self._best_brace(seat):
            yield Condition(
                "brace",
                lazy("+{armour} Armour", armour=armour),
                bool(titan.brace),
                _("Until it is hurt."),
            )
        if self.monsters[seat].is_mecha:
            yield Condition("escaped", _ESCAPED, titan.pilot_escaped, _("The mecha is empty."))

    def _best_brace(self, seat: int) -> int:
        return max(braces_of(self.monsters[seat]), default=0)

    def _health_at(self, seat: int, key: str) -> tuple[Health, str]:
        place, _, what = key.rpartition("-")
        return self.target(seat, Place(place) if place else None).health, what

    def _stand_up(self, seat: int) -> None:
        if self.is_titan(seat) and not self.state.seats[seat].units[Place.HEAD].down:
            self.state.seats[seat].fallen = False


def _gauges(part: Target) -> Iterator[Gauge]:
    group, health = part.place.label if part.place else "", part.health
    yield Gauge(_key(part, "hp"), HP, health.hp, part.full_hp, group=group)
    most = max(health.strength, part.scores[Score.STR])  # a gift can raise it past its start
    yield Gauge(_key(part, "str"), Score.STR.label, health.strength, most, group=group)


def _conditions(part: Target) -> Iterator[Condition]:
    yield Condition(_key(part, "down"), _DOWN[part.place], part.health.down, _("It can't act."))
    on, meaning = bool(part.health.paralysed), _("It saves again each turn. STR damage frees it.")
    yield Condition(_key(part, "paralysed"), _PARALYSED[part.place], on, meaning)


def _numbers(part: Target) -> str:
    dex, wil = part.scores[Score.DEX], part.scores[Score.WIL]
    numbers = {"armour": part.armour, "dex": dex, "wil": wil}
    if part.place:
        return _("{unit} Armour {armour}, DEX {dex}, WIL {wil}", unit=part.place.label, **numbers)
    return _("Armour {armour}, DEX {dex}, WIL {wil}", **numbers)


def _key(part: Target, what: str) -> str:
    return f"{part.place}-{what}" if part.place else what
