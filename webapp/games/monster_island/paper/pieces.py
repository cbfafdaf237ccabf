"""The pieces for the table, and the pages of rules."""

from webapp.core.paper import Piece, growth_of
from webapp.core.words import signed
from webapp.games.monster_island.paper.first_fight import first_fight
from webapp.games.monster_island.paper.sheet import CONDITIONS, REMINDERS, blank_sheet, range_bands
from webapp.games.monster_island.rules.actions import ADVANTAGE
from webapp.games.monster_island.rules.powers import FLYING_HEIGHT
from webapp.games.monster_island.rules.terrain import QUICKSAND_GRIP, TERRAIN
from webapp.i18n import _, lazy, pgettext

_RULER_INCHES = 30

_SETTING_UP = (
    lazy("<b>Scatter</b> trees, boulders and terrain over the table."),
    lazy("<b>Stand</b> the monsters round the edge, equally far apart."),
    lazy("<b>Fight</b> until one monster, or one team, is left."),
)
_TURN = (
    lazy("<b>Wait,</b> if you like, and go later in the turn."),
    lazy("<b>Extra heads</b> each get an attack."),
)
_MOVING = (
    lazy("<b>Pick one</b> way to move each turn."),
    lazy(
        "<b>Flyers</b> are {height}″ up, over all but geysers. They must land to hit a walker "
        "up close, or Ram it.",
        height=FLYING_HEIGHT,
    ),
    lazy("<b>Leapers and teleporters</b> skip over terrain."),
    lazy("<b>Swimmers and tunnelers</b> come up when they stop, and can surprise a foe."),
)


def _rules() -> dict[str, object]:
    """All that a blank sheet has, and more. A wordier language gets smaller type."""
    rules = (*_SETTING_UP, *_MOVING, *REMINDERS["hitting"], *REMINDERS["harm"], *TERRAIN.values())
    growth = growth_of(rules)
    return {
        "sheet": blank_sheet(),
        "setting_up": _SETTING_UP,
        "turn": _TURN,
        "moving": _MOVING,
        "terrain": TERRAIN,
        "size": "large" if growth <= 1.05 else "medium" if growth <= 1.2 else "small",
    }


def _ruler() -> list[tuple[int, int, str]]:
    return [
        (start, end, _("{penalty} to hit", penalty=signed(n)) if n else _("No penalty"))
        for start, end, n in range_bands(_RULER_INCHES)
    ]


def _markers() -> dict[str, tuple[str, tuple[str, ...]]]:
    """Each one's label and sentences, by the key of its picture."""
    easy = _("Foes get {bonus}.", bonus=signed(ADVANTAGE))
    rules = {
        "dazed": (_("Miss a turn."), easy),
        "down": (_("Get up first."), easy),
        "held": (_("Out-roll the holder to get free."),),
        "entangled": (_("Break the trap."), easy),
    }
    return {key: (CONDITIONS[key], rule) for key, rule in rules.items()} | {
        "quicksand": (_("Stuck"), (_("Roll over {grip}.", grip=QUICKSAND_GRIP), easy)),
        "flying": (
            pgettext("condition", "Flying"),
            (_("You are {height}″ up in the air.", height=FLYING_HEIGHT),),
        ),
        "recharging": (_("Recharging"), (_("No Blast this turn."),)),
        "showed-off": (_("Showed off"), (_("You get {bonus} to hit.", bonus=signed(ADVANTAGE)),)),
        "celebrating": (_("Cheering"), (_("You won! Roar for a turn."),)),
    }


def _piece(key: str, label: str, blurb: str, facts: object = None) -> Piece:
    return Piece(key, label, blurb, f"games/monster_island/pieces/{key}.html", facts)


PIECES = (
    _piece("rules", lazy("Rules"), lazy("The whole game on one page."), _rules),
    _piece(
        "ruler", lazy("Range rulers"), lazy("They tell you what to take off a long shot."), _ruler
    ),
    _piece(
        "terrain", lazy("Terrain"), lazy("Lava, ocean and more, each with its rule on it."), TERRAIN
    ),
    _piece(
        "scenery", lazy("Trees and boulders"), lazy("They stand up, until a monster throws them.")
    ),
    _piece("markers", lazy("Markers"), lazy("Show who is dazed, down or flying."), _markers),
)
FIRST_RULES = _piece("first_fight", lazy("Your first fight"), "", first_fight)
