"""Health that stays lost after a fight, and the rests that bring it back."""

from webapp.core.fight.commentary import Commentary
from webapp.core.fight.dice import Dice
from webapp.core.fight.recovery import Hurt, Recovery, Rest, Wounds
from webapp.games.gss.document import GssMonster
from webapp.games.gss.fight.state import BaseReferee, MonsterStanding
from webapp.games.gss.rules.roles import in_play
from webapp.i18n import lazy


class Resting(Recovery[GssMonster, BaseReferee]):
    """The source has no healing, so these rests are ours. Minions and kaiju have no health."""

    rests = (
        Rest(
            "hour", lazy("An hour's rest"), lazy("Health comes back by Endurance (home-made rule).")
        ),
        Rest(
            "night",
            lazy("A night's rest"),
            lazy("Half of its full health comes back (home-made rule)."),
        ),
    )

    def hurts(self, monster: GssMonster) -> list[Hurt]:
        health = in_play(monster).stats.health
        return [Hurt("health", lazy("Health lost"), health - 1)] if health else []

    def taken(self, fight: BaseReferee, seat: int) -> Wounds:
        standing = fight.state.seats[seat]
        return {"health": standing.full - standing.left} if self.hurts(fight.monsters[seat]) else {}

    def inflict(self, standing: MonsterStanding, wounds: Wounds) -> None:
        standing.left -= wounds["health"]

    def rest(
        self, key: str, monster: GssMonster, wounds: Wounds, dice: Dice, log: Commentary
    ) -> Wounds:
        health, lost = monster.stats.health or 0, wounds["health"]
        amount = (health + 1) // 2 if key == "night" else max(monster.stats.endurance or 0, 1)
        gained = min(amount, lost)
        log.say("heals", me=monster.title, gained=gained, left=health - lost + gained)
        return {"health": lost - gained}
