"""A kaiju fight: who is in it, whose turn it is, and how it ends."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import cycle, islice, starmap
from random import Random
from typing import Any, Self

from webapp.core.fight.commentary import Commentary
from webapp.core.fight.dice import Dice
from webapp.core.fight.moves import Move
from webapp.core.fight.questions import Answers, Number, Question, YesNo
from webapp.core.fight.view import Ending, Fighter, Offer, Turn
from webapp.games.savage_kaiju.fight import (
    board,
    game_master,
    moves,
    props,
    rounds,
    squads,
    swings,
    tactics,
    wounds,
)
from webapp.games.savage_kaiju.fight.arena import Arena
from webapp.games.savage_kaiju.fight.recovery import FastHealing
from webapp.games.savage_kaiju.fight.state import KaijuStanding, KaijuState, upgraded
from webapp.i18n import _

# All that the tactics choose, but for attacks.
_PLAYS: dict[str, Callable[[Arena, Answers], None]] = {
    "soak": wounds.soak,
    "take-it": wounds.take_it,
    "shield": wounds.shield,
    "reroll": swings.reroll,
    "accept": swings.accept,
    "snap-out": moves.snap_out,
    "end-turn": moves.end_turn,
    "volley": squads.volley,
    "hold-fire": squads.hold_fire,
}


class KaijuReferee(Arena):
    """The rules of kaiju fights."""

    recovery = FastHealing()
    leaves_out = tactics.LEAVES_OUT
    work_per_move = 5

    @classmethod
    def upgraded(cls, data: dict[str, Any]) -> dict[str, Any]:
        return upgraded(data)

    @classmethod
    def card_label(cls, card: str) -> str:
        return rounds.card_label(card)

    def at(self, state: KaijuState, dice: Dice, log: Commentary | None) -> Self:
        """Return this referee at work, and finish an upgrade with what only the line-up can tell.

        In the first release a lone kaiju never won, and the last of several won despite any tanks.
        """
        fight = super().at(state, dice, log)
        if state.predates_sides:
            state.predates_sides = False
            state.has_had_foes = len(state.seats) > 1 or fight._has_two_sides()
            was_won = len(fight.kaiju()) == 1 < len(state.seats)
            for seat, prop in enumerate(state.props, len(state.seats)):
                prop.gone = was_won and seat in fight.standing()
        return fight

    def setup(self) -> Iterable[Question]:
        return (Number("buildings", _("Buildings to slam foes into"), 2, 0, props.PROP_LIMIT),)

    def seat_setup(self, seat: int) -> Iterable[Question]:
        if self.builds[seat].named("Dependent"):
            yield YesNo(f"ward-{seat}", _("{name}'s ward is on the field", name=self.names[seat]))

    def fresh(self, seat: int, answers: Answers) -> KaijuStanding:
        brings_ward = bool(answers.get(f"ward-{seat}"))
        return KaijuStanding(bennies=self.profiles[seat].bennies, brings_ward=brings_ward)

    def begin(self, answers: Answers) -> None:
        for kind in islice(cycle(props.buildings_for(self)), int(answers["buildings"])):
            props.add_building(self, kind)
        for seat in self.kaiju():
            self._engage(seat)

    def joined(self, seat: int) -> None:
        """Move the props up a seat. The latecomer waits for the next round's cards."""
        self.state.make_room_for(seat)
        for prop in self.state.props:
            if prop.name == self.names[seat]:
                prop.name = self.unused_name(prop.name)
        self._engage(seat)

    def left(self, seat: int) -> None:
        if (hurt := self.state.hurt) and hurt.seat == seat:
            wounds.take_it(self, {})

    def awaits_foes(self) -> bool:
        return not self.state.has_had_foes

    def ending(self) -> Ending | None:
        """Return how it has ended. It is the kaiju's story, so it can't go on without one."""
        ending = super().ending()
        if self.kaiju():
            return ending
        return Ending(self.phrases("no-kaiju-left"), ending.winners if ending else ())

    def turn(self) -> Turn:
        state = self.state
        if state.hurt:
            turn = wounds.soaking_turn(self, state.hurt)
        elif state.threat:
            turn = wounds.shielding_turn(self, state.threat)
        elif state.miss:
            turn = swings.rerolling_turn(self, state.miss)
        else:
            turn = squads.turn(self) if self.prop(state.acting) else moves.acting_turn(self)
        return replace(turn, waiting=tuple(rounds.still_to_act(self)))

    def game_masters_offers(self) -> Iterable[Offer]:
        is_deciding = self.state.is_deciding and not self.ending()
        return game_master.offers(self) if self.kaiju() and not is_deciding else ()

    def play(self, move: Move) -> Move:
        is_first_wave = self.state.round == 1 and not self.ending()
        made = super().play(move)
        if is_first_wave and made.offer in game_master.SCENE_SETTING:
            self.state.scene.append((made.offer, dict(made.answers)))
        return made

    def preparations(self) -> Iterable[Move]:
        """Return what the game master put on the field in the first round."""
        return starmap(Move, self.state.scene)

    def is_game_masters(self, seat: int) -> bool:
        return self.prop(seat) is not None

    def fighter(self, seat: int) -> Fighter:
        return board.fighter(self, seat)

    def set_condition(self, seat: int, key: str, on: bool) -> None:
        if key in ("distracted", "vulnerable") and on:
            self.afflict(seat, key)
        elif key == "grieving" and on:
            props.grieve(self.state.seats[seat])
        elif key == "tool":
            self.state.seats[seat].tool = key if on else ""
        elif key == "automatic":
            for member in {seat, *self.squad(seat)}:
                super().set_condition(member, key, on)
        else:
            health = self.health(seat)
            setattr(health, key, type(getattr(health, key))(on))  # some are counts of turns

    def carry_on(self) -> None:
        state = self.state
        state.has_had_foes = state.has_had_foes or self._has_two_sides()
        self._drop_dead_choices()
        while True:
            wounds.land_hits(self)
            props.watch_wards(self)
            if state.is_deciding:
                return
            if self.ending():
                state.swings.clear()
                return
            if state.swings:
                swings.roll(self, state.swings.pop(0))
            elif self._is_turn_over():
                rounds.next_turn(self)
            elif (prop := self.prop(state.acting)) and prop.automatic:
                squads.play_itself(self)
            else:
                return

    def choose(self, random: Random) -> Move:
        return tactics.choose(self)

    def make(self, move: Move) -> None:
        if play := _PLAYS.get(move.offer):
            play(self, move.answers)
        else:
            moves.attack(self, move.offer, move.answers)
        self.carry_on()

    def vigor(self, seat: int) -> float:
        return 1 - self.health(seat).wounds / (self.most_wounds(seat) + 1)

    def _has_two_sides(self) -> bool:
        return any(map(self.foes_of, self.standing()[:1]))

    def _engage(self, seat: int) -> None:
        if self.state.seats[seat].brings_ward and seat in props.guardians_alone(self):
            props.add_ward(self, seat)
        if self.has(seat, "Bloodlust"):
            moves.resist_bloodlust(self, seat)

    def _drop_dead_choices(self) -> None:
        """The table may have overruled a choice away."""
        state = self.state
        if state.hurt and self.is_out(state.hurt.seat):
            state.hurt = None
        if (hit := state.threat) and (self.is_out(hit.target) or not wounds.minions_of(self, hit)):
            state.threat, state.hits = None, [hit, *state.hits]
        if miss := state.miss:
            seats = (miss.attacker, *miss.targets, miss.building)
            if any(self.is_out(seat) for seat in seats if seat is not None):
                state.miss = None

    def _is_turn_over(self) -> bool:
        state = self.state
        if self.prop(state.acting):
            return not squads.ready(self)
        return state.actions_used >= state.actions or self.is_out(state.acting)
