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
from webapp.games.monster_island.fight import approach
from webapp.games.monster_island.fight.state import NEVER, Brawl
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
        """A lesson on the map begins within one move of the foe."""
        fight = coach.brawl_in(tracker)
        if fight.state.order[0] != [HERO]:
            return None
        if not self._is_lesson_on_map(tracker):
            return tracker.fight
        _bring_close(fight)
        start = Played(0, replace(tracker.last, state=to_data(fight.state)))
        return replace(tracker.fight, played=(start,))

    def opens_well(self, rehearsal: Tracker) -> bool:
        """A lesson on the map opens with a blow that hurts but does not daze, and then a go."""
        if not self._is_lesson_on_map(rehearsal):
            return True
        while (fight := coach.brawl_in(rehearsal)).state.round == 1 and not fight.is_over():
            if not ((advice := coach.advice(rehearsal)) and advice.move):
                return False
            rehearsal.play(advice.move)
        foe = fight.state.seats[FOE]
        is_hurt = foe.life < fight.contenders[FOE].profile.life
        return is_hurt and foe.woke_in == NEVER and fight.state.order == [[HERO], [FOE]]

    def _is_lesson_on_map(self, tracker: Tracker) -> bool:
        return tracker.fight.rung == self.lesson.key and bool(tracker.last.move.answers.get(MAP))


def _bring_close(fight: Brawl) -> None:
    """Stand the foe along the shore, as far off as the hero can walk and still Strike."""
    me, foe, numbers = fight.state.seats[HERO], fight.state.seats[FOE], fight.contenders[HERO]
    away, furthest = hexes.inches_from(me.place), min(LESSON_INCHES, numbers.profile.move)
    near = (each for each in hexes.ring(START_RING) if 0 < away[each] <= furthest)
    for place in sorted(near, key=lambda each: -away[each]):
        foe.place = place
        if approach.approach(fight, me, foe, numbers.maneuvers[Action.STRIKE]):
            break
    me.facing = hexes.direction(me.place, foe.place)
    foe.facing = hexes.direction(foe.place, me.place)


LADDER = IslandLadder()
