"""A turn's actions, which are declared with the first of them."""

from webapp.core.fight.questions import Answers, Number, Question
from webapp.games.savage_kaiju.fight.arena import Arena
from webapp.i18n import lazy

MOST_ACTIONS = 3
MULTI_ACTION_PENALTY = 2  # for each action after the first

MODIFIER = Number("modifier", lazy("Anything else to add to the roll"), 0, -20, 20, rare=True)
_ACTIONS = Number("actions", lazy("Actions in this turn"), 1, 1, MOST_ACTIONS, rare=True)


def questions(fight: Arena) -> tuple[Question, ...]:
    """Return what every action asks."""
    return (MODIFIER,) if fight.state.actions_used else (_ACTIONS, MODIFIER)


def declared(fight: Arena, answers: Answers) -> int:
    """Return how many actions this turn has."""
    return int(answers.get("actions", fight.state.actions))


def use(fight: Arena, answers: Answers) -> None:
    """Use up one."""
    fight.state.actions = declared(fight, answers)
    fight.state.actions_used += 1


def penalty(fight: Arena, seat: int, actions: int) -> int:
    """Return what a kaiju's rolls lose in a turn of so many actions."""
    ignored = fight.build(seat).bonus("ignore_actions")
    return max(MULTI_ACTION_PENALTY * (actions - 1) - ignored, 0)


def modifier(fight: Arena, answers: Answers) -> int:
    """Return what the answers add to the roll of the kaiju whose turn it is."""
    lost = penalty(fight, fight.state.acting, declared(fight, answers))
    return int(answers.get("modifier", 0)) - lost
