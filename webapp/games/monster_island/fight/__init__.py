"""Monster Island's fight, as the tracker and the simulator see it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from math import inf
from random import Random
from typing import Self

from webapp.core.fight.commentary import Commentary
from webapp.core.fight.dice import Dice, QuickDice
from webapp.core.fight.handicaps import NO_HANDICAP, Handicap, handicap_in
from webapp.core.fight.maps import MAP, MAP_SEED, NEW_MAP, Land, MapView
from webapp.core.fight.moves import SET_CONDITION, Move
from webapp.core.fight.questions import Answers, Question
from webapp.core.fight.referee import ALONE, LEVEL, Result, Tweak
from webapp.core.fight.view import Ending, Fighter, Offer, Turn
from webapp.games.monster_island.document import GiantMonster
from webapp.games.monster_island.fight import (
    allowed,
    attacks,
    board,
    harm,
    holds,
    journeys,
    movement,
    scene,
    turns,
)
from webapp.games.monster_island.fight.handicaps import handicap_for
from webapp.games.monster_island.fight.recovery import Resting
from webapp.games.monster_island.fight.state import (
    NEVER,
    Brawl,
    Brawler,
    BrawlState,
    Go,
    Ground,
    Mishap,
)
from webapp.games.monster_island.fight.tactics import (
    CUNNING,
    EASY,
    LEVEL_QUESTION,
    NEAREST,
    SLUGFEST,
    SMART,
    players_for,
)
from webapp.games.monster_island.fight.tactics.players import FOES_WEIGHED
from webapp.games.monster_island.fight.tweaks import tweaks_of
from webapp.games.monster_island.rules import islands
from webapp.games.monster_island.rules.actions import Contender
from webapp.i18n import _, lazy, ngettext
from webapp.i18n.formats import listed

LONGEST_FIGHT = 200  # turns, after which a simulated fight, or one on a map, is a draw


def _pull_free(fight: Brawl, me: Brawler, answers: Answers) -> None:
    movement.pull_free(fight, me, answers)
    if fight.state.scene and me.ground is Ground.OPEN:
        journeys.climb_out(fight, me)


# What each offer does, by its key, for the tracker and the simulator alike.
# Any other key is that of one of the monster's maneuvers, and makes that attack.
MOVES: dict[str, Callable[[Brawl, Brawler, Answers], None]] = {
    "block": attacks.block,
    "take-hit": attacks.take_hit,
    "knock-back": attacks.knock_back,
    "drop": attacks.drop,
    "squeeze": holds.squeeze,
    "toss": holds.toss,
    "hurl": holds.hurl,
    "let-go": holds.let_go,
    "escape": holds.escape,
    "tear": holds.tear,
    "pull-free": _pull_free,
    "stand": movement.stand,
    "move": movement.move,
    "dash": movement.dash,
    **{key: partial(journeys.go, form=form) for form, key in journeys.OFFERS.items()},
    "take-off": movement.take_off,
    "land": movement.land,
    "rest": turns.rest,
    "show-off": turns.show_off,
    "talk": turns.talk,
    "wait": turns.wait,
    "end": turns.end_go,
}


class _Cast:
    """A line-up's numbers under one set of handicaps, and the tactics that know them."""

    def __init__(self, contenders: tuple[Contender, ...]) -> None:
        self.contenders = contenders
        self.players = players_for(contenders)


class BrawlReferee(Brawl):
    """The rules of Monster Island's fights."""

    tactics = (SMART, EASY, CUNNING, SLUGFEST)
    # Smart monsters all pick on the softest. People don't, and would find its handicap far too big.
    like_people = NEAREST
    takes_handicaps = True
    maps = islands.ISLANDS
    recovery = Resting()
    leaves_out = (
        lazy("Unless you picked a map, the fights are shared among all the drawn islands."),
        lazy("Nobody makes new friends, or gangs up on the leader."),
        lazy("The monsters think just one turn ahead. A clever player can do better."),
    )

    def prepare(self) -> None:
        super().prepare()
        self._cast = self._as_built = _Cast(self.contenders)
        self._casts = {(NO_HANDICAP,) * len(self.contenders): self._as_built}

    def at(self, state: BrawlState, dice: Dice, log: Commentary | None) -> Self:
        fight = super().at(state, dice, log)
        for cached in ("island", "terrain"):
            vars(fight).pop(cached, None)
        fight._apply_handicaps()
        return fight

    def _apply_handicaps(self) -> None:
        """A latecomer has none until it is seated."""
        unseated = len(self.monsters) - len(self.state.seats)
        handicaps = (*[each.handicap for each in self.state.seats], *(NO_HANDICAP,) * unseated)
        if not (cast := self._casts.get(handicaps)):
            contenders = map(Contender, self.monsters, self.names, handicaps)
            cast = self._casts[handicaps] = _Cast(tuple(contenders))
        self._cast, self.contenders = cast, cast.contenders

    def handicap_for(self, seat: int, foes: Sequence[int], harm: float, life: float) -> Handicap:
        numbers = self._as_built.contenders
        return handicap_for(numbers[seat], [numbers[foe] for foe in foes], harm, life)

    def fresh(self, seat: int, answers: Answers) -> Brawler:
        """It has no go until it has rolled initiative, so a latecomer waits for the next turn."""
        numbers, handicap = self._as_built.contenders[seat], handicap_in(answers, seat)
        life, charges = numbers.profile.life + handicap.life, [0] * len(numbers.absorptions)
        return Brawler(seat=seat, life=life, handicap=handicap, charges=charges, go=Go(done=True))

    @classmethod
    def land(cls, key: str) -> Land:
        return islands.island(key)

    def setup(self) -> Iterable[Question]:
        return (*scene.questions(), LEVEL_QUESTION)

    def rematch_answers(self, answers: Answers) -> Answers:
        return scene.same_island(self, answers)

    def map_view(self) -> MapView | None:
        return scene.view(self) if self.state.scene else None

    def set_place(self, seat: int, place: int) -> None:
        scene.put(self, self.state.seats[seat], place)

    def come_down(self, me: Brawler, by: int | None = None) -> None:
        if self.state.scene and me.life > 0:
            movement.arrive(self, me, self.ground_at(me.place), by)

    def game_masters_offers(self) -> Iterable[Offer]:
        """On a map, two monsters may be stuck where neither can reach the other."""
        if self.state.scene and not self.ending():
            yield Offer("call-off", _("Call it a draw"), self.call_off)

    def begin(self, answers: Answers) -> None:
        self.say("start", names=list(self.names))
        self.state.level = str(answers.get(LEVEL, ""))
        if answers.get(MAP):
            scene.lay_out(self, answers)
        for me in self.state.seats:
            self._tell_of_handicap(me)

    def joined(self, seat: int) -> None:
        self._apply_handicaps()
        self._tell_of_handicap(self.state.seats[seat])
        super().joined(seat)

    def _tell_of_handicap(self, me: Brawler) -> None:
        if self.log and me.handicap:
            self.say("powers-up", me.seat, parts=me.handicap.parts(self.phrases))

    def left(self, seat: int) -> None:
        """It gives up its go, and can't slip away from a knockout that has yet to land."""
        state = self.state
        for setback in state.delayed:
            if (setback.victim, setback.mishap) == (seat, Mishap.OUT):
                harm.suffer(self, setback)
        harm.withdraw(self, state.seats[seat])
        state.delayed = [each for each in state.delayed if each.victim != seat]
        state.order = [[each for each in moment if each != seat] for moment in state.order]

    def entered(self, seat: int) -> None:
        """A daze has worn off, if the turn that it cost has gone by."""
        me = self.state.seats[seat]
        if me.dazed_through <= self.state.round:
            me.dazed_through = NEVER
        if self.state.scene:
            scene.enter(self, me)

    def fighter(self, seat: int) -> Fighter:
        return board.fighter_of(self, self.state.seats[seat])

    def set_gauge(self, seat: int, key: str, value: int) -> None:
        board.set_gauge(self, self.state.seats[seat], key, value)

    def set_condition(self, seat: int, key: str, on: bool) -> None:
        board.set_condition(self, self.state.seats[seat], key, on)

    def turn(self) -> Turn:
        me = self.state.chooser
        offers = (replace(each, play=partial(self.make, each.key)) for each in self._offers(me))
        return Turn(me.seat, self._prompt(me), tuple(offers), tuple(allowed.still_to_go(self, me)))

    def make(self, key: str, answers: Answers) -> None:
        """Make a move that is known to be allowed, for the monster that must choose."""
        me = self.state.chooser
        if move := MOVES.get(key):
            move(self, me, answers)
        else:
            attacks.attack(self, me, self.contenders[me.seat].maneuvers[key], answers)

    def play(self, move: Move) -> Move:
        """A move of the first release that turns "Ally of" off may still be waiting for dice."""
        key, value = move.answers.get("key"), move.answers.get("value")
        if move.offer == SET_CONDITION and str(key).startswith("ally-") and value in (False, "no"):
            move = replace(Move.set_side(str(move.answers.get("seat")), ALONE), by=move.by)
        return super().play(move)

    def carry_on(self) -> None:
        if self.state.hit:
            attacks.review_hit(self, self.state.hit)
        if turns.advance(self) and self.state.scene and self.state.round > LONGEST_FIGHT:
            self.state.called_off = True

    def announce(self, ending: Ending) -> None:
        if not ending.winners:
            news = "called-off" if self.state.called_off else "draw"
            self.say(news)
            return
        news = "win" if len(ending.winners) == 1 else "shared-win"
        self.say(news, ending.winners[0], names=list(map(self.name, ending.winners)))

    def choose(self, random: Random) -> Move:
        players = self._cast.players
        return players.get(self.state.level, players[SMART]).moves(self, random)[0]

    def play_out(
        self,
        tactics: Sequence[str],
        seed: str,
        answers: Answers,
        log: Commentary | None = None,
        most_work: int | None = None,
    ) -> Result:
        dice = QuickDice(seed, self.names)
        # A slugfest is toe to toe. Other fights go round the drawn islands, unless one was picked.
        is_picked = answers.get(MAP) and (answers[MAP] != NEW_MAP or answers.get(MAP_SEED))
        if not is_picked and SLUGFEST not in tactics:
            answers = {**answers, MAP: self.maps[int(dice.whim.random() * len(self.maps))]}
        fight = self.start(answers, dice, log)
        players = [fight._cast.players[name] for name in tactics]
        state, goes_on = fight.state, True
        work, weight = 0, min(len(players) - 1, FOES_WEIGHED) * max(each.effort for each in players)
        limit = inf if most_work is None else most_work
        while goes_on and state.round <= LONGEST_FIGHT and work <= limit:
            for move in players[state.chooser.seat].moves(fight, dice.whim):
                fight.make(move.offer, move.answers)
                goes_on = turns.advance(fight)
                work += weight
        if goes_on:
            fight.say("time-up", turn=LONGEST_FIGHT)
        elif log and (ending := fight.ending()):
            fight.announce(ending)
        lives = zip(state.seats, fight.contenders, strict=True)
        vigor = tuple(max(0, me.life) / numbers.profile.life for me, numbers in lives)
        last = [] if goes_on else fight.brawlers()
        winners = tuple(
            s for s in range(len(players)) if last and fight.are_allies(s, last[0].seat)
        )
        return Result(winners, min(state.round, LONGEST_FIGHT), vigor, work)

    @classmethod
    def tweaks(cls, monster: GiantMonster) -> Iterable[Tweak[GiantMonster]]:
        return tweaks_of(monster)

    def _offers(self, me: Brawler) -> Iterable[Offer]:
        if self.state.hit:
            return attacks.reply_offers(self, self.state.hit)
        travel = journeys.offers if self.state.scene else movement.travel_offers
        *offers, end = (
            *holds.escape_offers(self, me),
            *movement.getting_up_offers(self, me),
            *holds.hold_offers(self, me),
            *attacks.attack_offers(self, me),
            *travel(self, me),
            *movement.flying_offers(self, me),
            *turns.other_offers(self, me),
        )
        # One with a grudge may be so hemmed in that it can neither attack nor move.
        is_stuck = end.why_not and all(each.why_not for each in offers)
        return (*offers, replace(end, why_not="") if is_stuck else end)

    def _prompt(self, me: Brawler) -> str:
        state, hit, name = self.state, self.state.hit, self.name(me.seat)
        if hit and hit.blocked:
            return _(
                "{name} stopped {missile}. Knock it back?",
                name=name,
                missile=self.missile_name(hit),
            )
        if hit:
            attacker = self.contenders[hit.attacker]
            label = attacker.maneuvers[hit.maneuver].label
            return _(
                "{attacker}'s {attack} is about to land. Will {name} block?",
                attacker=attacker.name,
                attack=label,
                name=name,
            )
        if me.go.attacked:
            return ngettext(
                "{name} has {count} attack left.",
                "{name} has {count} attacks left.",
                me.go.attacks,
                name=name,
            )
        if state.in_a_tie(me):
            others = listed(self.name(seat) for seat in state.order[0] if seat != me.seat)
            return _("{name}'s go, at the same moment as {others}!", name=name, others=others)
        return _("{name}'s go!", name=name)
