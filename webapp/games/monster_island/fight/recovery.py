"""Life that stays lost after a fight, and the resting that brings it back."""

from webapp.core.fight.commentary import Commentary
from webapp.core.fight.dice import Dice
from webapp.core.fight.recovery import Hurt, Recovery, Rest, Wounds
from webapp.games.monster_island.document import GiantMonster
from webapp.games.monster_island.fight.state import Brawl, Brawler
from webapp.games.monster_island.rules.powers import Kind
from webapp.games.monster_island.rules.profile import profile_of
from webapp.i18n import lazy

_TURNS = {"breather": 1, "nap": 3}
_LIFE_LOST = lazy("Life lost")


class Resting(Recovery[GiantMonster, Brawl]):
    """A rest is some turns of doing nothing. A beaten monster comes round with 1 Life."""

    rests = (
        Rest(
            "breather",
            lazy("Catch a breath"),
            lazy("One turn: Life comes back by Health + Regeneration."),
        ),
        Rest("nap", lazy("Take a nap"), lazy("Three turns of that.")),
    )

    def hurts(self, monster: GiantMonster) -> tuple[Hurt]:
        return (Hurt("life", _LIFE_LOST, max(profile_of(monster).life - 1, 0)),)

    def taken(self, fight: Brawl, seat: int) -> Wounds:
        me, full = fight.state.seats[seat], fight.contenders[seat].profile.life
        # A power-up's extra Life is lost first, and is for one fight only.
        return {"life": full - me.handicap.life - me.life}

    def inflict(self, standing: Brawler, wounds: Wounds) -> None:
        standing.life -= wounds["life"]

    def rest(
        self, key: str, monster: GiantMonster, wounds: Wounds, dice: Dice, log: Commentary
    ) -> Wounds:
        each_turn = monster.attributes.health + monster.amount(Kind.REGENERATION)
        healed = min(_TURNS[key] * each_turn, wounds["life"])
        log.say("rests-between-fights", me=monster.title, life=healed)
        return {"life": wounds["life"] - healed}
