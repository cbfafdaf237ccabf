"""A monster in play as numbers, named rolls, a summary and a picture's features."""

import re
from collections.abc import Iterator

from webapp.core.looks import MOST_PLATES, Body, Features
from webapp.core.report import NamedRoll, Stat, Summary
from webapp.core.words import unaccented
from webapp.games.gss.document import STAT_LABELS, Attack, Category, GssMonster, Role, dice_of
from webapp.games.gss.rules.hordes import HordeRules
from webapp.games.gss.rules.line import kind_of, line_of
from webapp.games.gss.rules.roles import ROLES, price_of, tier_of
from webapp.i18n import _, later, lazy

MEANINGS = {
    "health": lazy("How much damage it takes to beat it."),
    "defense": lazy("How hard it is to hit."),
    "soak": lazy("How much damage it shrugs off from each hit."),
    "might": lazy("How strong it is."),
    "endurance": lazy("How long it can keep going."),
    "speed": lazy("How fast it moves."),
}
HEADLINE = ("health", "defense", "soak")
_MOST_POOLS = 12  # of a shrinking horde's, on the dice page

BODIES = {
    Category.BEAST: Body.BEAST,
    Category.CELESTIAL: Body.MOTH,
    Category.CHIMERIC: Body.CRAB,
    Category.DRACONID: Body.LIZARD,
    Category.FEY: Body.INSECT,
    Category.FIEND: Body.WINGED,
    Category.GIANT: Body.GIANT,
    Category.HUMANOID: Body.APE,
    Category.QLIPPOTH: Body.TENTACLED,
    Category.PLANT: Body.PLANT,
    Category.SPIRIT: Body.BLOB,
    Category.UNDEAD: Body.SERPENT,
}
_BULK = {Role.MINION: 0.1, Role.HORDE: 0.3, Role.NORMAL: 0.5, Role.BOSS: 0.8, Role.KAIJU: 1.0}
_SOAK_TO_A_PLATE = 2

# These read English and Spanish, without its accents.
_WINGS = re.compile(
    r"\b(?:fly|flying|flies|flier|flyer|flight|wings?|winged"
    r"|vuelo|vuela|voladora?|alas|alad[oa])\b"
)
_HEADS = re.compile(r"\b(?:(?P<two>two|dos)|three|many|tres|muchas)[ -](?:head|cabeza)")
_BREATH = re.compile(r"\b(?:breath|spit|spray|beam|ray|blast|aliento|escup|chorro)")
_SPANISH_ELEMENTS = {
    "fire": "fuego",
    "flame": "llamarada",
    "frost": "escarcha",
    "ice": "hielo",
    "cold": "frio",
    "acid": "acido",
    "lightning": "relampago",
    "poison": "veneno",
    "lava": "lava",
    "water": "agua",
    "wind": "viento",
    "light": "luz",
}
_ELEMENTS = {word: key for key, spanish in _SPANISH_ELEMENTS.items() for word in (key, spanish)}


def stats_of(monster: GssMonster) -> Iterator[Stat]:
    """Yield its line and its tactics, which have no label, and then the numbers in view."""
    yield Stat("line", "", later(_line_text, monster))
    if tier := tier_of(monster):
        yield Stat("tactics", "", tier.hint)
    rule = ROLES[monster.role].rule
    if monster.role is Role.MINION:
        yield Stat("health", STAT_LABELS["health"], lazy("1 hit"), meaning=rule)
    for name, value in monster.stats.physical.items():
        if name in HEADLINE:
            yield Stat(name, STAT_LABELS[name], value, meaning=MEANINGS[name])
    if monster.reactions is not None:
        yield Stat("reactions", _("Reactions"), monster.reactions, _("each round"), rule)
    if monster.horde.dice:
        yield Stat("dice", _("Dice"), monster.horde.dice, _("against each foe"), rule)
    if monster.horde.actions is not None:
        meaning = _("Special actions, for the narrator to spend.")
        yield Stat("actions", _("Actions"), monster.horde.actions, _("each round"), meaning)


def _line_text(monster: GssMonster) -> str:
    return str(line_of(monster))


def scores_of(monster: GssMonster) -> tuple[tuple[str, str], ...]:
    """Return the numbers that are not in the headline."""
    lesser = {STAT_LABELS[n]: v for n, v in monster.stats.physical.items() if n not in HEADLINE}
    scores = lesser | monster.stats.own
    return tuple((label, str(value) or "?") for label, value in scores.items())


def rolls_of(monster: GssMonster) -> Iterator[NamedRoll]:
    """Yield its buttons for the dice page."""
    for attack in monster.attacks:
        if dice_of(attack.to_hit).dice:
            yield NamedRoll(attack.title, _("To hit"), attack.to_hit)
        if attack.damage:
            yield NamedRoll(attack.title, _("Damage"), attack.damage, attack.effect)
    if monster.horde.dice:
        horde = HordeRules.of(monster)
        bands = [band for band in horde.bands if band[1] != horde.notation(0)]
        for health, dice in bands[:_MOST_POOLS]:
            yield NamedRoll(
                _("Damage to each foe"),
                _("At {health}", health=health),
                dice,
                _("Less defense + soak."),
            )


def summary_of(monster: GssMonster) -> Summary:
    """Return what its card says."""
    return Summary(kind_of(monster), scores_of(monster), tuple(_abilities(monster)))


def attack_in_words(attack: Attack) -> str:
    """Return what an attack does, such as "+5 to hit, 2d6 damage, poison"."""
    rolls = (
        attack.to_hit and _("{roll} to hit", roll=attack.to_hit),
        attack.damage and _("{damage} damage", damage=attack.damage),
    )
    return ", ".join(filter(None, (*rolls, attack.effect)))


def _abilities(monster: GssMonster) -> Iterator[tuple[str, str]]:
    """The most needed come first, as a card has room for only a few."""
    if monster.role is Role.KAIJU:
        yield _("Kaiju!"), _("Tell the players what they face.")
        if monster.kaiju.mind_effects is not None:
            yield (
                _("Mind effects"),
                _("They work.") if monster.kaiju.mind_effects else _("They don't work."),
            )
        yield from ((_("Beat it"), way) for way in monster.kaiju.ways)
    if monster.role is Role.HORDE:
        yield Role.HORDE.label, HordeRules.of(monster).hurting
    yield from ((attack.title, attack_in_words(attack)) for attack in monster.attacks)
    for ability in monster.abilities:
        yield ability.name, f"({price_of(monster, ability.cost)}) {ability.text}".strip()
    yield from ((entry.name, entry.text) for entry in (*monster.manoeuvres, *monster.traits))
    if tier := tier_of(monster):
        yield _("Tactics"), tier.hint


def features_of(monster: GssMonster) -> Features:
    """Return what its picture should show."""
    traits = unaccented(" ".join(trait.name for trait in monster.traits)).casefold()
    heads = _HEADS.search(traits)
    return Features(
        wings=bool(_WINGS.search(traits)),
        heads=1 if not heads else 2 if heads["two"] else 3,
        plates=min((monster.stats.soak or 0) // _SOAK_TO_A_PLATE, MOST_PLATES),
        bulk=_BULK[monster.role],
        breath=_breath(monster),
        likely_body=BODIES[monster.category] if monster.category else None,
    )


def _breath(monster: GssMonster) -> str | None:
    named = [(attack.name, attack.effect) for attack in monster.attacks]
    named += [(each.name, each.text) for each in monster.abilities + monster.traits]
    for name, more in named:
        if _BREATH.search(name.casefold()):
            words = re.findall(r"\w+", unaccented(f"{name} {more}").casefold())
            return next((_ELEMENTS[word] for word in words if word in _ELEMENTS), "energy")
    return None
