"""Monster Island for one: `foes` to climb past, the `coach`, and `tips` for after a loss."""

from dataclasses import replace

from webapp.core.fight import hexes
from webapp.core.fight.handicaps import Handicap, handicap_answers
from webapp.core.fight.ladder import FOE, HERO, Advice, Bout, Kit, Ladder, Rung
from webapp.core.fight.maps import MAP
from webapp.core.fight.moves import to_data
from webapp.core.fight.referee import LEVEL
from webapp.core.fight.tracker import Fight, Played, Tracker
from webapp.games.monster_island.document import GiantMonster
from webapp.games.monster_island.fight import approach, positions
from webapp.games.monster_island.rules.actions import TO_HIT_DICE, Action, Contender
from webapp.games.monster_island.rules.islands import START_RING
from webapp.games.monster_island.solo import coach, foes, tips

LIFE_PER_LOSS, MOST_LOSSES_HELPED = 5, 5
LESSON_INCHES = 6  # between the figures, unless the hero is too slow for that


class IslandLadder(Ladder[GiantMonster]):
    """A foe on each of the drawn islands."""

    lesson = foes.LESSON
    rungs = foes.RUNGS

    def bout(
        self, rung: Rung, hero: GiantMonster, *, on_map: bool = True, losses: int = 0
    ) -> Bout[GiantMonster]:
        """Each loss earns a bigger power-up, so that the weakest monster gets there in the end."""
        helped = min(losses, MOST_LOSSES_HELPED)
        power_up = Handicap(life=LIFE_PER_LOSS * helped, to_hit=helped, damage=helped)
        answers = {MAP: rung.land if on_map else "", LEVEL: foes.level_on(rung)}
        return Bout(foes.foe_on(rung, hero), answers | handicap_answers([power_up]))

    def kit(self, hero: GiantMonster) -> Kit:
        numbers = Contender(hero)
        taught = (Action.STRIKE, Action.BLAST)
        dice = max(each.dice for each in numbers.maneuvers.values() if each.action in taught)
        return Kit(max(dice, TO_HIT_DICE), min(LESSON_INCHES, numbers.profile.move))

    def advice(self, tracker: Tracker) -> Advice | None:
        return coach.advice(tracker)

    def tip(self, tracker: Tracker) -> str:
        return tips.tip(tracker)

    def staged(self, tracker: Tracker) -> Fight | None:
        """The hero goes first. A lesson on the map begins close by, with a blow that lands."""
        fight = coach.brawl_in(tracker)
        if fight.state.order[0] != [HERO]:
            return None
        if tracker.fight.rung != self.lesson.key or not fight.state.scene:
            return tracker.fight
        me, foe = fight.state.seats[HERO], fight.state.seats[FOE]
        strike = fight.contenders[HERO].maneuvers[Action.STRIKE]
        away = hexes.inches_from(me.place)
        near = (each for each in hexes.ring(START_RING) if 0 < away[each] <= LESSON_INCHES)
        for foe.place in sorted(near, key=lambda place: -away[place]):
            if positions.gap(me, foe) <= fight.contenders[HERO].profile.move and approach.approach(
                fight, me, foe, strike
            ):
                break
        me.facing = hexes.direction(me.place, foe.place)
        foe.facing = hexes.direction(foe.place, me.place)
        start = Played(0, replace(tracker.last, state=to_data(fight.state)))
        staged = replace(tracker.fight, played=(start,), computer=frozenset({FOE}))
        return staged if _opens_well(Tracker(staged, tracker.ring.monsters)) else None


def _opens_well(rehearsal: Tracker) -> bool:
    """Whether one who follows the coach hurts the foe at once, and has the next turn's first go."""
    while (fight := coach.brawl_in(rehearsal)).state.round == 1 and not fight.is_over():
        advice = coach.advice(rehearsal)
        if not (advice and advice.move):
            return False
        rehearsal.play(advice.move)
    is_hurt = fight.state.seats[FOE].life < fight.contenders[FOE].profile.life
    return is_hurt and fight.state.order[:1] == [[HERO]] and not fight.state.seats[FOE].go.done


LADDER = IslandLadder()
