"""Environmental threats, such as falling rocks or a rising tide. Nobody can fight them."""

from collections.abc import Iterator, Sequence
from functools import partial

from webapp.core.fight.moves import Move
from webapp.core.fight.questions import Answers, Choice, Option, Text, YesNo
from webapp.core.fight.view import Offer
from webapp.games.gss.document import NAME_LIMIT, Attack, Role
from webapp.games.gss.fight import damage
from webapp.games.gss.fight.effects import MARK_OPTIONS, NO_MARK, ticked, ticks
from webapp.games.gss.fight.state import HEROES, UNNAMED_THREAT, USUAL_THREAT, BaseReferee, Threat
from webapp.games.gss.rules.effects import MARKS, Mark
from webapp.games.gss.rules.hordes import Harm
from webapp.i18n import _, english, lazy
from webapp.i18n.formats import joined

MOST_THREATS = 8

_VICTIMS = {
    "heroes": lazy("The heroes' side"),
    "others": lazy("Their foes"),
    "everyone": lazy("Everyone"),
}
_VICTIMS_IN_A_LINE = {
    "heroes": lazy("the heroes' side"),
    "others": lazy("their foes"),
    "everyone": lazy("everyone"),
}
_QUESTIONS = (
    Text("threat", lazy("What is it?"), USUAL_THREAT, NAME_LIMIT),
    Text("damage", lazy("Its damage, such as 2d6. Type 0 for none."), "2d6", 40),
    Choice(
        "mark", lazy("It also leaves them…"), (Option(NO_MARK, lazy("As they were")), *MARK_OPTIONS)
    ),
    Choice(
        "victims", lazy("Whom does it threaten?"), tuple(map(Option, _VICTIMS, _VICTIMS.values()))
    ),
    YesNo("each-round", lazy("It strikes every round")),
)


def adding(fight: BaseReferee) -> Offer:
    """Offer to put a threat into the scene."""
    is_full = len(fight.state.threats) >= MOST_THREATS
    return Offer(
        "add-threat",
        _("Add a threat"),
        partial(_add, fight),
        note=_("Falling rocks, fire or a rising tide"),
        why_not=_("A fight holds {most_threats} threats. End one first.", most_threats=MOST_THREATS)
        if is_full
        else "",
        questions=_QUESTIONS,
        prepares=True,
    )


def _add(fight: BaseReferee, answers: Answers) -> None:
    dice = Attack.read({"damage": answers["damage"]}).damage
    threat = Threat(
        name=str(answers["threat"]) or english(UNNAMED_THREAT),
        damage="" if dice == "0" else dice,
        mark=None if answers["mark"] == NO_MARK else Mark(str(answers["mark"])),
        victims=str(answers["victims"]),
        each_round=bool(answers["each-round"]),
    )
    fight.state.threats.append(threat)
    sums = [fight.phrases("threat-sum", dice=threat.damage)] * bool(threat.damage)
    sums += [fight.phrases.term(MARKS[threat.mark].label)] if threat.mark else []
    fight.say("threatens", None, *sums, threat=threat.title)


def returning(fight: BaseReferee) -> Iterator[Move]:
    """Yield the moves that give a rematch the same threats."""
    for each in fight.state.threats:
        answers = {"threat": each.name, "damage": each.damage or "0", "mark": each.mark or NO_MARK}
        yield Move("add-threat", answers | {"victims": each.victims, "each-round": each.each_round})


def described(threat: Threat) -> str:
    """Return a threat's line, after its name."""
    when = _("every round") if threat.each_round else _("when the narrator says")
    harms = _harms(threat) or _("no harm")
    return joined((_("threat"), harms, _VICTIMS_IN_A_LINE[threat.victims], when), "; ")


def _harms(threat: Threat) -> str:
    damage = threat.damage and _("{damage} damage", damage=threat.damage)
    return joined(filter(None, (damage, threat.mark and MARKS[threat.mark].word)))


def offers(fight: BaseReferee) -> Iterator[Offer]:
    """Offer to have each threat strike, and to end it."""

    def strike(threat: Threat, answers: Answers) -> None:
        _strike(fight, threat, ticked(fight, seats, answers))

    def end(index: int, _answers: Answers) -> None:
        fight.say("threat-ends", threat=fight.state.threats.pop(index).title)

    seats = _exposed(fight)
    for index, threat in enumerate(fight.state.threats):
        yield Offer(
            f"threat:{index}",
            _("Threat: {name}", name=threat.title),
            partial(strike, threat),
            note=_("Tick whoever it catches."),
            odds=MARKS[threat.mark].label if threat.mark and not threat.damage else _harms(threat),
            why_not=_("It has struck this round.")
            if threat.each_round and threat.has_struck
            else "",
            questions=ticks(fight, seats, _victims(fight, threat)),
        )
        yield Offer(
            f"end-threat:{index}",
            _("End: {name}", name=threat.title),
            partial(end, index),
            rare=True,
        )


def waiting(fight: BaseReferee) -> list[Threat]:
    """Return the threats that must still strike in this round."""
    return [each for each in fight.state.threats if each.each_round and not each.has_struck]


def finish_round(fight: BaseReferee) -> None:
    """Have those threats strike."""
    for threat in waiting(fight):
        if not fight.ending():
            _strike(fight, threat, _victims(fight, threat))


def _exposed(fight: BaseReferee) -> list[int]:
    seats = (seat for seat in fight.standing() if fight.role(seat) is not Role.KAIJU)
    return sorted(seats, key=fight.is_hero, reverse=True)


def _victims(fight: BaseReferee, threat: Threat) -> list[int]:
    standings = fight.standings()
    kinds = {s: "heroes" if standings[s].side == HEROES else "others" for s in _exposed(fight)}
    return [seat for seat, kind in kinds.items() if threat.victims in (kind, "everyone")]


def _strike(fight: BaseReferee, threat: Threat, seats: Sequence[int]) -> None:
    threat.has_struck = True
    news = "threat-strikes" if seats else "threat-misses"
    fight.say(news, threat=threat.title, names=[*map(fight.name, seats)])
    for seat in seats if threat.damage else ():
        why = fight.phrases("swarm-roll", foe=fight.name(seat))
        damage.deal(fight, threat.title, why, threat.damage, seat, Harm.AREA)
    if threat.mark:
        damage.mark(fight, threat.mark, seats)
