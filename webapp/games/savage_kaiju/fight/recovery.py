"""Resting: between one fight and the next, or between the waves of one."""

from webapp.core.fight.commentary import Commentary
from webapp.core.fight.dice import Dice
from webapp.core.fight.questions import Answers, Choice, Option
from webapp.core.fight.recovery import Hurt, Recovery, Rest, Wounds
from webapp.games.savage_kaiju.document import Kaiju
from webapp.games.savage_kaiju.fight.arena import Arena
from webapp.games.savage_kaiju.fight.board import FATIGUE
from webapp.games.savage_kaiju.fight.props import grieve
from webapp.games.savage_kaiju.fight.state import KaijuStanding
from webapp.games.savage_kaiju.rules.build import Build
from webapp.games.savage_kaiju.rules.entries import EFFECTS
from webapp.games.savage_kaiju.rules.healing import DAY, NAP, rested
from webapp.games.savage_kaiju.rules.profile import FATIGUE_LEVELS, profile_of
from webapp.games.savage_kaiju.rules.roller import Roller
from webapp.i18n import lazy

_HOURS = {"hours": NAP, "day": DAY, "week": 7 * DAY}


class FastHealing(Recovery[Kaiju, Arena]):
    """A beaten kaiju comes round one Wound, or one Fatigue, short of going down again."""

    rests = (
        Rest(
            "hours",
            lazy("Four hours"),
            lazy("One Fatigue goes. Only Regeneration heals Wounds so soon."),
        ),
        Rest(
            "day",
            lazy("A day"),
            lazy("Fatigue goes. Roll Vigor: a success and each raise heal a Wound."),
        ),
        Rest("week", lazy("A week"), lazy("Seven days, with a roll for each.")),
    )

    def hurts(self, monster: Kaiju) -> list[Hurt]:
        build = Build(monster)
        wounds = Hurt("wounds", EFFECTS["wounds"], profile_of(build).wounds)
        grief = [Hurt("ward", lazy("Wards to avenge"), 1)] if build.named("Dependent") else []
        return [wounds, Hurt("fatigue", FATIGUE, FATIGUE_LEVELS), *grief]

    def taken(self, fight: Arena, seat: int) -> Wounds:
        me = fight.state.seats[seat]
        return {"wounds": me.wounds, "fatigue": me.fatigue, "ward": int(me.grieving)}

    def inflict(self, standing: KaijuStanding, wounds: Wounds) -> None:
        standing.wounds, standing.fatigue = wounds["wounds"], wounds["fatigue"]
        if wounds.get("ward"):
            grieve(standing)

    def rest(self, key: str, monster: Kaiju, wounds: Wounds, dice: Dice, log: Commentary) -> Wounds:
        roller, before = Roller(monster.title, dice, log), (wounds["wounds"], wounds["fatigue"])
        left, fatigue = rested(Build(monster), *before, _HOURS[key], roller)
        if wounds.get("ward"):
            roller.say("still-grieves")
        return {**wounds, "wounds": left, "fatigue": fatigue}


HOW_LONG = Choice(
    "rest",
    lazy("How long?"),
    tuple(Option(r.key, r.label, r.note) for r in FastHealing.rests),
    "day",
)


def resters(fight: Arena) -> list[int]:
    """Return the hurt kaiju of the side that holds the field, if one does, the fallen too."""
    standing = fight.standing()
    if not standing or fight.foes_of(standing[0]):
        return []
    return [
        seat
        for seat, me in enumerate(fight.state.seats)
        if (me.wounds or me.fatigue) and not me.gone and fight.are_allies(seat, standing[0])
    ]


def rest_in_fight(fight: Arena, answers: Answers) -> None:
    """Let the side that holds the field rest."""
    for seat in resters(fight):
        me, hours = fight.state.seats[seat], _HOURS[str(answers["rest"])]
        before = (min(me.wounds, fight.most_wounds(seat)), min(me.fatigue, FATIGUE_LEVELS))
        me.wounds, me.fatigue = rested(fight.builds[seat], *before, hours, fight.roller(seat))
        me.shaken, me.distracted, me.vulnerable, me.rage = False, 0, 0, 0
