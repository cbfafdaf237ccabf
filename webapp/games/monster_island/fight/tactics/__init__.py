"""Monsters that play themselves.

`matchups` knows what one monster can expect to do to another. `plans` and `map_plans` list what it
could do in a go, `foresight` weighs what would follow, and `players` choose.
"""

from collections.abc import Sequence

from webapp.core.fight.questions import Choice, Option
from webapp.core.fight.referee import LEVEL
from webapp.games.monster_island.fight.tactics.matchups import matchups_of
from webapp.games.monster_island.fight.tactics.players import Cunning, Easy, Player, Slugfest, Smart
from webapp.games.monster_island.rules.actions import Contender
from webapp.i18n import lazy, lazy_pgettext

EASY, SMART, CUNNING = "easy", "smart", "cunning"
SLUGFEST, NEAREST = "slugfest", "nearest"

LEVEL_QUESTION = Choice(
    LEVEL,
    lazy("How well does the computer play?"),
    (
        Option(SLUGFEST, lazy_pgettext("level of play", "Gentle"), lazy("It only Strikes.")),
        Option(EASY, lazy_pgettext("level of play", "Easy"), lazy("It makes mistakes.")),
        Option(SMART, lazy_pgettext("level of play", "Smart"), lazy("It picks its best move.")),
        Option(CUNNING, lazy_pgettext("level of play", "Cunning"), lazy("It thinks ahead.")),
    ),
    SMART,
    rare=True,
)


def players_for(contenders: Sequence[Contender]) -> dict[str, Player]:
    """Return each way to play this line-up, by its name."""
    matchups = matchups_of(contenders)
    return {
        EASY: Easy(matchups),
        SMART: Smart(matchups),
        CUNNING: Cunning(matchups),
        SLUGFEST: Slugfest(len(contenders)),
        NEAREST: Smart(matchups, foes_weighed=1),
    }
