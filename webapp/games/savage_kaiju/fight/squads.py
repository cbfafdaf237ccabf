"""A turn of small foes. Those that came in together share a card, and attack in a volley."""

from functools import partial

from webapp.core.fight.questions import Answers, Choice, Number, Question
from webapp.core.fight.view import Offer, Turn
from webapp.games.savage_kaiju.fight import actions, swings
from webapp.games.savage_kaiju.fight.arena import Arena
from webapp.games.savage_kaiju.fight.state import ARMY, Swing
from webapp.games.savage_kaiju.rules.army import WEAPON
from webapp.i18n import _


def ready(fight: Arena) -> list[int]:
    """Return those of the squad whose turn it is that can still attack."""
    props = ((seat, fight.prop(seat)) for seat in fight.squad(fight.state.acting))
    return [seat for seat, prop in props if prop and prop.ready and not prop.shaken]


def turn(fight: Arena) -> Turn:
    """Ask the game master whom the squad attacks."""
    first, *others = ready(fight)
    its, seats = fight.attacks(first)[WEAPON], _targets(fight, first)

    def at(seat: int) -> Swing:
        return Swing(first, WEAPON, [seat])

    def odds(answers: Answers) -> str:
        swing = Swing(first, WEAPON, [int(answers["target"])], modifier=int(answers["modifier"]))
        return swings.odds_line(fight, swing)

    options = (fight.option(first, s, swings.odds_of(fight, at(s), s).line) for s in seats)
    asked: list[Question] = [Choice("target", _("At whom?"), tuple(options))]
    if others:
        asked.append(Number("count", _("How many attack?"), len(others) + 1, 1, len(others) + 1))
    offers = (
        Offer(
            "volley",
            f"{its.label} ×{len(others) + 1}" if others else its.label,
            partial(volley, fight),
            note=str(its.damage),
            odds=swings.odds_line(fight, at(seats[0])),
            odds_with=odds,
            questions=(*asked, actions.MODIFIER),
            rare=not fight.foes_of(first),
        ),
        Offer(
            "hold-fire",
            _("End turn"),
            partial(hold_fire, fight),
            note=_("Just move, or do nothing."),
        ),
    )
    name = fight.name(first)
    prompt = _("{name}'s go!", name=name)
    if others:
        prompt = _("{name} and {others} more: their go!", name=name, others=len(others))
    return Turn(first, prompt, offers)


def volley(fight: Arena, answers: Answers) -> None:
    """Declare an attack for each. Any whose target falls first may then pick another."""
    attackers, modifier = ready(fight), int(answers.get("modifier", 0))
    for seat in attackers[: int(answers.get("count", len(attackers)))]:
        fight.state.swings.append(Swing(seat, WEAPON, [int(answers["target"])], modifier=modifier))


def hold_fire(fight: Arena, _answers: Answers) -> None:
    """End the squad's turn."""
    fight.say("ends-turn", ready(fight)[0])
    for prop in fight.state.props:
        prop.ready = False


def play_itself(fight: Arena) -> None:
    """Have the next of the squad attack. They take the foes in turn, so that no one gets it all."""
    first = ready(fight)[0]
    if foes := [seat for seat in fight.foes_of(first) if not _is_spared(fight, first, seat)]:
        volley(fight, {"target": foes[(first + fight.state.round) % len(foes)], "count": 1})
    else:
        hold_fire(fight, {})


def _targets(fight: Arena, seat: int) -> list[int]:
    foes = sorted(fight.foes_of(seat), key=partial(_is_spared, fight, seat))
    listed = {*foes, *fight.squad(seat)}
    return [*foes, *(other for other in fight.in_order_of_aim(seat) if other not in listed)]


def _is_spared(fight: Arena, seat: int, foe: int) -> bool:
    """The army holds its fire for a Human Approved kaiju, until that turns on the army."""
    if fight.health(seat).side != ARMY or not fight.has(foe, "Human Approved"):
        return False
    return not any(prop.side == ARMY and prop.hit_by == foe for prop in fight.state.props)
