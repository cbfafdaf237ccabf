"""HP and STR that stay lost after a fight, and the rests that bring HP back."""

from webapp.core.fight.commentary import Commentary
from webapp.core.fight.dice import Dice
from webapp.core.fight.recovery import Hurt, Recovery, Rest, Wounds
from webapp.games.odd_titans.document import Place, Titan
from webapp.games.odd_titans.fight.state import BaseReferee, TitanStanding
from webapp.i18n import lazy

_LOST = {(place, "hp"): lazy("{unit} HP lost", unit=place.label) for place in Place}
_LOST |= {(place, "str"): lazy("{unit} STR lost", unit=place.label) for place in Place}


class Resting(Recovery[Titan, BaseReferee]):
    """A unit that was down works again, with at least 1 STR. Only healing fully restores STR."""

    rests = (
        Rest(
            "turn",
            lazy("Rest for a turn"),
            lazy("A monster gets one unit's HP back. A mecha needs water."),
        ),
        Rest(
            "water",
            lazy("A turn in water"),
            lazy("A mecha gets all its HP back, and a monster one unit's."),
        ),
        Rest(
            "short",
            lazy("A short rest by water"),
            lazy("Every titan gets all its HP back, but no STR."),
        ),
    )

    def hurts(self, monster: Titan) -> list[Hurt]:
        return [
            Hurt(f"{place}-{key}", _LOST[place, key], max(most, 0))
            for place in Place
            for key, most in (("hp", monster.unit(place).hp), ("str", monster.unit(place).str - 1))
        ]

    def taken(self, fight: BaseReferee, seat: int) -> Wounds:
        wounds = {}
        for place, health in fight.state.seats[seat].units.items():
            unit = fight.monsters[seat].unit(place)
            wounds[f"{place}-hp"] = unit.hp - health.hp
            wounds[f"{place}-str"] = unit.str - health.strength
        return wounds

    def inflict(self, standing: TitanStanding, wounds: Wounds) -> None:
        for place, health in standing.units.items():
            health.hp -= wounds[f"{place}-hp"]
            health.strength -= wounds[f"{place}-str"]

    def rest(self, key: str, monster: Titan, wounds: Wounds, dice: Dice, log: Commentary) -> Wounds:
        hurt = [place for place in Place if wounds[f"{place}-hp"]]
        if not hurt:
            log.say("needs-long-rest", me=monster.title)
        elif monster.is_mecha and key == "turn":
            log.say("needs-water", me=monster.title)
            return wounds
        else:
            if not monster.is_mecha and key != "short":
                hurt = [max(hurt, key=lambda place: wounds[f"{place}-hp"])]
            units = [place.label for place in hurt]
            log.say("rests-between-fights", me=monster.title, units=units)
        return {**wounds, **{f"{place}-hp": 0 for place in hurt}}
