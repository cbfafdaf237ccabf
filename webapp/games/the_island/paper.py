"""The Island on paper, as data: the record sheet, and the game master's page of charts."""

from dataclasses import dataclass
from itertools import groupby

from webapp.core.paper import Piece, Printables
from webapp.core.report import Stat, labelled
from webapp.games.the_island import rules
from webapp.games.the_island.document import SCORE_LABELS, Combatant
from webapp.games.the_island.rules import DEFENSES, DIE, Attack, Column
from webapp.i18n import _, lazy

_BLANK_LIFE = 50

REMINDERS = (
    (
        lazy("Sneak up."),
        lazy(
            "Roll a d{die} and add your Initiative. Reach the game master's number, and "
            "you strike first.",
            die=DIE,
        ),
    ),
    (
        lazy("Take turns."),
        lazy("Everyone rolls a d{die} and adds Initiative. The highest goes first.", die=DIE),
    ),
    (
        lazy("Attack."),
        lazy("Roll a d{die}. It must show at least the number for your foe's Defense.", die=DIE),
    ),
    (lazy("Damage."), lazy("If you hit, roll your weapon's dice. Take that off your foe's Life.")),
    (lazy("Hang on!"), lazy("At 0 Life you can still fight. Below 0, you are dead.")),
)


@dataclass(frozen=True)
class Sheet:
    """All that a record sheet shows."""

    kind: str
    scores: tuple[tuple[str, str], ...]
    stats: tuple[Stat, ...]
    life: int
    rows: tuple[Column, ...] = ()  # none on a blank sheet
    attacks: tuple[Attack, ...] = ()
    unfinished: tuple[str, ...] = ()  # the names of weapons that have no damage yet
    notes: str = ""

    die, defenses, reminders = DIE, DEFENSES, REMINDERS


def sheet_of(combatant: Combatant) -> Sheet:
    """Return a combatant's record sheet."""
    return Sheet(
        kind=combatant.kind.label,
        scores=rules.other_scores(combatant),
        stats=labelled(rules.stats_of(combatant)),
        life=combatant.life,
        rows=rules.rows_of(combatant),
        attacks=rules.attacks_of(combatant),
        unfinished=tuple(each.name for each in combatant.weapons if not rules.attacks_with(each)),
        notes=combatant.notes,
    )


def blank_sheet() -> Sheet:
    """Return a sheet to fill in by hand."""
    anyone = sheet_of(Combatant.read({"system": "", "name": ""} | dict.fromkeys(SCORE_LABELS, 1)))
    sums = {
        "agility_modifier": _("From the Agility chart"),
        "hits_on": rules.to_hit_sum(_("Level")),
    }
    stats = tuple(Stat(s.key, s.label, "", sums.get(s.key, s.working)) for s in anyone.stats)
    return Sheet("", tuple((label, "") for label, _score in anyone.scores), stats, _BLANK_LIFE)


_CHARTS = Piece(
    "charts",
    lazy("Game master's charts"),
    lazy("Hitting, shooting, Agility and weapons."),
    "games/the_island/pieces/charts.html",
    {
        "die": DIE,
        "defenses": DEFENSES,
        "to_hit": {level: [rules.to_hit(level, n) for n in DEFENSES] for level in rules.LEVELS},
        "firearm_bonuses": {
            eye: [rules.firearm_bonus(eye, n) for n in DEFENSES] for eye in rules.FIREARM_BONUSES
        },
        "agilities": {n: list(run) for n, run in groupby(rules.AGILITIES, rules.agility_modifier)},
        "weapons": rules.by_damage(),
        "reminders": REMINDERS,
    },
)
_STYLES = ("games/the-island-print.css",)

PRINTABLES = Printables(
    "games/the_island/sheet.html", sheet_of, blank_sheet, _STYLES, (_CHARTS,), _STYLES
)
