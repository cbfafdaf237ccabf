"""Tests: one roll against another, to leave a foe Distracted or Vulnerable."""

from dataclasses import dataclass
from functools import partial

from webapp.core.fight.questions import Answers, Choice, Option
from webapp.core.fight.view import Offer
from webapp.core.likelihood import Forecast
from webapp.dice import percent
from webapp.games.savage_kaiju.fight import actions, swings
from webapp.games.savage_kaiju.fight.arena import DISTRACTED_PENALTY, VULNERABLE_BONUS, Arena
from webapp.games.savage_kaiju.rules.odds import beats
from webapp.games.savage_kaiju.rules.traits import TraitRoll
from webapp.i18n import _, lazy, lazy_pgettext

_EDGE_BONUS = 2
_EFFECT = Choice(
    "effect",
    lazy("To leave it…"),
    (
        Option(
            "vulnerable", lazy("Vulnerable"), lazy("+{bonus} to hit it", bonus=VULNERABLE_BONUS)
        ),
        Option(
            "distracted",
            lazy("Distracted"),
            lazy("−{penalty} on its rolls", penalty=DISTRACTED_PENALTY),
        ),
    ),
)


@dataclass(frozen=True)
class _Way:
    label: str
    note: str
    resisted_by: str
    helped_by: str = ""  # the defender's Edge
    needs: str = ""  # the tester's ability


_WAYS = {  # by the skill that is rolled
    "intimidation": _Way(
        lazy_pgettext("kaiju", "Roar"), lazy("Intimidation against Spirit"), "spirit", "Brave"
    ),
    "taunt": _Way(lazy_pgettext("kaiju", "Taunt"), lazy("Taunt against Smarts"), "smarts"),
    "stealth": _Way(
        lazy("Burrow up"), lazy("Stealth against Notice"), "notice", "Danger Sense", "Burrowing"
    ),
}


def offer(fight: Arena) -> Offer | None:
    """Return the offer of a Test, if there is a foe to try it on."""
    me = fight.state.acting
    if not (foes := fight.foes_of(me)):
        return None
    too_wild = _("It is berserk, and can only roar.") if fight.is_berserk(me) else ""
    ways = tuple(
        Option(skill, way.label, way.note, "" if skill == "intimidation" else too_wild)
        for skill, way in _WAYS.items()
        if not way.needs or fight.has(me, way.needs)
    )
    whom = fight.target_question(foes, lambda _seat: "")
    return Offer(
        "test",
        _("Roar or taunt"),
        partial(play, fight),
        note=_("A Test. With a raise, the foe is Shaken too."),
        odds=_odds(fight, {"target": whom.default, "skill": ways[0].value}),
        odds_with=partial(_odds, fight),
        questions=(whom, Choice("skill", _("How?"), ways), _EFFECT, *actions.questions(fight)),
    )


def play(fight: Arena, answers: Answers) -> None:
    """Make a Test."""
    me, foe, effect = fight.state.acting, int(answers["target"]), str(answers["effect"])
    roll, defence = _rolls(fight, answers)
    actions.use(fight, answers)
    rolled, sums = fight.roller(me).opposed(roll, defence, fight.name(foe))
    news = {"intimidation": "roars", "taunt": "taunts", "stealth": "bursts-up"}[
        str(answers["skill"])
    ]
    fight.say(news, me, *sums, foe=fight.name(foe))
    if not rolled.successes:
        fight.say("is-unimpressed", foe)
        return
    fight.afflict(foe, effect)
    fight.say("is-distracted" if effect == "distracted" else "is-vulnerable", foe)
    if rolled.successes > 1 and not fight.health(foe).shaken:
        fight.health(foe).shaken = True
        fight.say("is-shaken", foe)


def _rolls(fight: Arena, answers: Answers) -> tuple[TraitRoll, TraitRoll]:
    foe, skill = int(answers["target"]), str(answers["skill"])
    way, bonus = _WAYS[skill], actions.modifier(fight, answers) + fight.opening(foe)
    helped = _EDGE_BONUS * bool(way.helped_by and fight.has(foe, way.helped_by))
    return fight.trait(fight.state.acting, skill) + bonus, fight.trait(
        foe, way.resisted_by
    ) + helped


def _odds(fight: Arena, answers: Answers) -> str:
    chance, foe = beats(*_rolls(fight, answers), 0), int(answers["target"])
    figures = _("At {name}: {chance} to work", name=fight.name(foe), chance=percent(chance))
    return Forecast(figures, chance, swings.aside(fight, foe))
