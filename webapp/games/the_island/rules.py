"""The Island's charts and weapons, what they make of one combatant, and what is wrong with it."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby

from webapp.core.report import AS_GIVEN, NamedRoll, Problem, Severity, Stat
from webapp.core.text import folded
from webapp.core.words import nearest, plain_slug, quoted, signed, slug, with_bonus
from webapp.dice import percent
from webapp.errors import Refusal
from webapp.games.the_island import document
from webapp.games.the_island.document import SCORE_LABELS, Combatant, Damage, Kind, Style, Weapon
from webapp.i18n import _, lazy
from webapp.i18n.formats import joined, listed

DIE = 20
EASIEST_HIT = 2
MOST_SHOTS = 10
LEVELS, AGILITIES, HAND_EYES, DEFENSES = range(1, 11), range(3, 19), range(1, 21), range(1, 21)
SCORE_RANGES = {"level": LEVELS, "agility": AGILITIES, "hand_eye": HAND_EYES, "defense": DEFENSES}
SCORE_RANGES["life"] = range(document.SCORE_LIMIT + 1)
OTHER_SCORES = ("level", "agility", "hand_eye")  # those that are not among the big numbers
_UNNAMED = lazy("Attack")
ATTACK_EXAMPLE = lazy("Bite 2d6+1")

_USUAL_DEFENSE = 10
_LOWEST_MODIFIER = -2
_MODIFIER_RISES_AT = (6, 9, 13, 16, 18)

# By Hand-Eye, against Defense 1, 2, 3 and so on.
FIREARM_BONUSES = {
    14: (1, 1),
    15: (2, 2, 1, 1),
    16: (3, 3, 2, 2, 1, 1),
    17: (4, 4, 3, 3, 2, 2, 1, 1),
    18: (5, 5, 4, 4, 3, 3, 2, 2, 1, 1),
    19: (5, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 1, 1),
    20: (5, 5, 5, 5, 5, 4, 4, 4, 4, 3, 3, 3, 2, 2, 1, 1),
}
SHARP_EYE = min(FIREARM_BONUSES)


def agility_modifier(agility: int) -> int:
    """Return what Agility adds to initiative and surprise."""
    return _LOWEST_MODIFIER + bisect_right(_MODIFIER_RISES_AT, agility)


def initiative_of(combatant: Combatant) -> int:
    """Return a combatant's modifier: the one for its Agility, unless it was given another."""
    return combatant.given.get("agility_modifier", agility_modifier(combatant.agility))


def to_hit(level: int, defense: int) -> int:
    """Return the lowest roll that hits."""
    return max(EASIEST_HIT, defense + _level_offset(level))


def _level_offset(level: int) -> int:
    return 1 - level


def firearm_bonus(hand_eye: int, defense: int) -> int:
    """Return what Hand-Eye adds to a shot at this Defense."""
    row = FIREARM_BONUSES.get(min(hand_eye, HAND_EYES[-1]), ())
    return row[max(defense, 1) - 1] if row and defense <= len(row) else 0


def chance_of(needed: int) -> Fraction:
    """Return the chance that the die shows this or more."""
    return Fraction(max(DIE + 1 - needed, 0), DIE)


def is_dead(life: int) -> bool:
    """Say whether one with this much Life is dead."""
    return life < 0


@dataclass(frozen=True)
class Attack:
    """One way to use a weapon."""

    name: str  # `Lazy` for one on the list, whose English is what a document holds
    damage: Damage
    style: Style | None = None
    way: str = ""  # its label, for a weapon that has more than one
    reach: int | None = None  # in feet
    burst: bool = False  # whether it can fire several shots in one go

    @property
    def label(self) -> str:
        """Its name, with the way that it is used."""
        return self.way or self.name

    @property
    def is_firearm(self) -> bool:
        """Whether it gets the bonus for Hand-Eye."""
        return self.style is Style.FIREARM

    @property
    def catch(self) -> str:
        """What there is to know besides its damage, if anything."""
        return joined(aside for aside, _alone in self._catches())

    @property
    def note(self) -> str:
        """The same, to stand by itself."""
        catches = enumerate(self._catches())
        return joined(aside if index else alone for index, (aside, alone) in catches)

    def _catches(self) -> Iterator[tuple[str, str]]:
        if self.burst:
            yield _("for each hit"), _("For each hit")
        if feet := self.reach:
            yield _("within {feet} feet", feet=feet), _("Within {feet} feet", feet=feet)
        if self.style is Style.BLAST:
            yield _("hurts all nearby"), _("Hurts all nearby")


def _alike(damage: Damage, *names: str, style: Style | None = None) -> Iterator[Attack]:
    return (Attack(name, damage, style) for name in names)


WEAPON_LIST = (
    *_alike(
        Damage(1, 4),
        lazy("Multitool knife"),
        lazy("Hunting knife"),
        lazy("Makeshift knife"),
        lazy("Stake"),
        lazy("Rock"),
    ),
    Attack(lazy("Flare"), Damage(1, 4), way=lazy("Flare (held)")),
    *_alike(
        Damage(1, 6), lazy("Mallet"), lazy("Hatchet"), lazy("Folding shovel"), lazy("Walking stick")
    ),
    *_alike(Damage(1, 6), lazy("Bowie knife"), lazy("Makeshift spear"), lazy("Arrow")),
    Attack(lazy("Machete"), Damage(1, 6, 2)),
    Attack(lazy("Axe"), Damage(1, 8)),
    Attack(lazy("Flare"), Damage(1, 8), way=lazy("Flare (fired)")),
    Attack(lazy("Fire"), Damage(1, 10)),
    *_alike(Damage(1, 10), lazy("Webley revolver"), lazy("Colt .45"), style=Style.FIREARM),
    Attack(lazy("Winchester carbine"), Damage(1, 12), Style.FIREARM),
    Attack(lazy("Thompson submachine gun"), Damage(1, 12), Style.FIREARM, burst=True),
    Attack(lazy("Winchester shotgun"), Damage(2, 8), Style.FIREARM, reach=40),
    Attack(lazy("Dynamite"), Damage(2, 10), Style.BLAST),
)

_OTHER_NAMES = {
    "Multitool knife": ("multitool", "multi-tool", "multi-tool knife"),
    "Folding shovel": ("shovel",),
    "Makeshift spear": ("spear",),
    "Arrow": ("arrows", "bow", "bow and arrow", "bow and arrows"),
    "Axe": ("ax",),
    "Flare": ("flares", "flare gun", "flare fired", "flare held"),
    "Webley revolver": ("webley", "revolver"),
    "Colt .45": ("colt", "colt45"),
    "Winchester carbine": ("carbine",),
    "Thompson submachine gun": ("thompson", "tommy gun", "submachine gun", "thompson smg"),
    "Winchester shotgun": ("shotgun",),
}
SPANISH_NAMES = {
    "Multitool knife": ("navaja multiusos", "navaja"),
    "Hunting knife": ("cuchillo de caza",),
    "Makeshift knife": ("cuchillo casero",),
    "Stake": ("estaca",),
    "Rock": ("roca", "piedra"),
    "Flare": ("bengala", "bengalas", "bengala en mano", "bengala disparada"),
    "Mallet": ("mazo",),
    "Hatchet": ("hacha de mano",),
    "Folding shovel": ("pala plegable", "pala"),
    "Walking stick": ("bastón",),
    "Bowie knife": ("cuchillo bowie",),
    "Makeshift spear": ("lanza casera", "lanza"),
    "Arrow": ("flecha", "flechas", "arco", "arco y flecha", "arco y flechas"),
    "Axe": ("hacha",),
    "Fire": ("fuego",),
    "Webley revolver": ("revólver webley",),
    "Winchester carbine": ("carabina winchester", "carabina"),
    "Thompson submachine gun": ("metralleta thompson", "metralleta"),
    "Winchester shotgun": ("escopeta winchester", "escopeta"),
    "Dynamite": ("dinamita",),
}
_NAMES = {attack.name: attack.name for attack in WEAPON_LIST}  # from its English to its `Lazy`
LISTED_NAMES = {slug(name): name for name in _NAMES} | {
    slug(other): _NAMES[name] for name, others in _OTHER_NAMES.items() for other in others
}
_IN_ANY_LANGUAGE = LISTED_NAMES | {
    plain_slug(other): _NAMES[name] for name, others in SPANISH_NAMES.items() for other in others
}


def _meant_by(name: str) -> str | None:
    return _IN_ANY_LANGUAGE.get(plain_slug(name))


def listed_attacks(name: str) -> tuple[Attack, ...]:
    """Return what the list has under a name, however it is spelled."""
    meant = _meant_by(name)
    return tuple(attack for attack in WEAPON_LIST if attack.name == meant)


def listed_name(weapon: Weapon) -> str | None:
    """Return its name on the list, unless it is the game master's own or has been changed."""
    return None if weapon.damage or weapon.style else _meant_by(weapon.name)


def name_of(weapon: Weapon) -> str:
    """Return what to call a weapon. One that was picked from the list has its label there."""
    return weapon.name if weapon.damage else _NAMES.get(weapon.name, weapon.name)


def attacks_with(weapon: Weapon) -> tuple[Attack, ...]:
    """Return a weapon's attacks: none if it has no damage. Its own fields beat the list's."""
    attacks = listed_attacks(weapon.name)
    if weapon.damage:
        name, damage = weapon.name or _UNNAMED, Damage.read(weapon.damage)
        like = attacks[0] if attacks else Attack(name, damage)
        attacks = (replace(like, name=name, damage=damage, way=""),)
    return tuple(replace(attack, style=weapon.style or attack.style) for attack in attacks)


def attacks_of(combatant: Combatant) -> tuple[Attack, ...]:
    """Return each different attack that a combatant's weapons give."""
    return tuple(dict.fromkeys(each for w in combatant.weapons for each in attacks_with(w)))


def by_damage() -> dict[Damage, list[Attack]]:
    """Return the list as its chart groups it, the weakest first."""
    groups: dict[Damage, list[Attack]] = {}
    for attack in WEAPON_LIST:
        groups.setdefault(attack.damage, []).append(attack)
    return groups


@dataclass(frozen=True)
class Column:
    """What the die must show against one Defense."""

    defense: int
    to_hit: int
    to_shoot: int  # at 1, any roll hits

    @property
    def gun_helps(self) -> bool:
        """Whether a firearm hits more easily."""
        return self.to_shoot < self.to_hit


def column_of(combatant: Combatant, defense: int) -> Column:
    """Return what a combatant needs against one Defense."""
    melee = to_hit(combatant.level, defense)
    return Column(defense, melee, max(melee - firearm_bonus(combatant.hand_eye, defense), 1))


def rows_of(combatant: Combatant) -> tuple[Column, ...]:
    """Return what a combatant needs against each Defense."""
    return tuple(column_of(combatant, defense) for defense in DEFENSES)


def stats_of(combatant: Combatant) -> Iterator[Stat]:
    """Yield a combatant's big numbers, and its two rows for programs."""
    modifier, rows = initiative_of(combatant), rows_of(combatant)
    yield Stat(
        "life", SCORE_LABELS["life"], combatant.life, _("Dead below 0"), _("Damage comes off this.")
    )
    meaning = _("More is harder to hit.")
    yield Stat(
        "defense", SCORE_LABELS["defense"], combatant.defense, _("Foes look this up"), meaning
    )
    working = (
        AS_GIVEN if combatant.given else _("From Agility {agility}", agility=combatant.agility)
    )
    meaning = _("Add it to a d{die} to go first, or to sneak up.", die=DIE)
    yield Stat("agility_modifier", _("Initiative"), modifier, working, meaning, signed(modifier))
    row = lazy("Def{offset}", offset=signed(_level_offset(combatant.level)))
    working = to_hit_sum(_("Level {level}", level=combatant.level))
    yield Stat(
        "hits_on", _("To hit"), row, working, _("Roll this or more on a d{die} to hit.", die=DIE)
    )
    yield Stat("to_hit", "", tuple(column.to_hit for column in rows))
    yield Stat("to_shoot", "", tuple(column.to_shoot for column in rows))


def to_hit_sum(level: str) -> str:
    """Return the melee row's formula in words, with a name for the Level."""
    return _(
        "Foe's Defense − {level} + {more}, but at least {least}",
        level=level,
        more=_level_offset(0),
        least=EASIEST_HIT,
    )


def other_scores(combatant: Combatant) -> tuple[tuple[str, str], ...]:
    """Return the `OTHER_SCORES` as labels and values."""
    return tuple((SCORE_LABELS[name], str(combatant.scores[name])) for name in OTHER_SCORES)


def firearm_bonus_in_words(combatant: Combatant) -> str:
    """Return the firearm bonus in a few words, such as "+2 up to Defense 2, +1 up to 4"."""
    runs = groupby(DEFENSES, lambda defense: firearm_bonus(combatant.hand_eye, defense))
    steps = [(signed(bonus), max(defenses)) for bonus, defenses in runs if bonus]
    return joined(
        _("{bonus} up to {defense}", bonus=bonus, defense=defense)
        if index
        else _("{bonus} up to Defense {defense}", bonus=bonus, defense=defense)
        for index, (bonus, defense) in enumerate(steps)
    )


def advice_on(combatant: Combatant) -> dict[str, str]:
    """Return what each score does for this combatant just now."""
    usual = to_hit(combatant.level, _USUAL_DEFENSE)
    modifier, bonus = initiative_of(combatant), firearm_bonus_in_words(combatant)
    at_it = to_hit(combatant.level, combatant.defense)
    return {
        "level": _(
            "Hits {chance} of the time against Defense {defense}.",
            chance=percent(chance_of(usual)),
            defense=_USUAL_DEFENSE,
        ),
        "agility": _("{modifier} to go first, and to sneak up.", modifier=signed(modifier)),
        "hand_eye": _("Firearms: {bonus}.", bonus=bonus)
        if bonus
        else _("Firearms: no bonus until {least}.", least=SHARP_EYE),
        "defense": _(
            "A foe of the same Level hits it {chance} of the time.",
            chance=percent(chance_of(at_it)),
        ),
        "life": _("Still standing after {life} damage, but no more.", life=combatant.life),
    }


def rolls_of(combatant: Combatant) -> Iterator[NamedRoll]:
    """Yield every roll that a combatant can make, in dice notation."""
    modifier = initiative_of(combatant)
    nimbly = with_bonus(f"d{DIE}", modifier)
    yield NamedRoll(_("Who goes first"), _("Initiative"), nimbly, _("The highest goes first."))
    yield NamedRoll(
        _("Who goes first"), _("Surprise"), nimbly, _("Reach the game master's number.")
    )
    yield NamedRoll(_("To hit"), _("Melee"), f"d{DIE}", _("Look in the Melee row."))
    attacks = attacks_of(combatant)
    if any(attack.is_firearm for attack in attacks):
        yield NamedRoll(
            _("To hit"), _("Firearm"), f"d{DIE}", _("Look in the Firearm row. Add nothing.")
        )
    for attack in attacks:
        yield NamedRoll(_("Damage"), attack.label, str(attack.damage), attack.note)


def ranges_for(combatant: Combatant) -> Mapping[str, range]:
    """Return what each of a combatant's scores may be."""
    return dict.fromkeys(SCORE_RANGES, SCORE_RANGES["life"]) if combatant.npc else SCORE_RANGES


def read_weapon(text: str) -> Weapon:
    """Read a line such as "Bite 2d6+1", "Musket 1d12, firearm" or a name from the list."""
    styles = document.STYLE_WORDS
    found = re.fullmatch(rf"(?i)(.*\d)[ ,(]+({'|'.join(styles)})\)?\.?", text)
    weapon = Weapon.read(found[1] if found else text)
    if not attacks_with(weapon):
        raise Refusal(
            _(
                "Give a name and then damage, like “{example}”, not {text}.",
                example=ATTACK_EXAMPLE,
                text=quoted(text),
            )
        )
    return weapon.changed(style=styles.get(folded(found[2]), found[2])) if found else weapon


def problems_of(combatant: Combatant) -> Iterator[Problem]:
    """Yield all that is wrong with a combatant, and some advice."""
    for name, score in combatant.scores.items():
        if score not in (allowed := ranges_for(combatant)[name]):
            limits = {"score": SCORE_LABELS[name], "least": allowed[0], "most": allowed[-1]}
            if score < allowed[0]:
                message = _("Too low! {score} goes from {least} to {most}.", **limits)
            else:
                message = _("Too high! {score} goes from {least} to {most}.", **limits)
            yield Problem(Severity.ERROR, name, message)
    for index, weapon in enumerate(combatant.weapons):
        yield from _weapon_problems(f"weapons[{index}].damage", weapon)
    if not combatant.life:
        yield Problem(
            Severity.HINT, "life", _("At 0 Life it still stands, but one scratch ends it.")
        )
    if not combatant.weapons:
        if combatant.kind is Kind.BEAST:
            message = _("Nothing to fight with yet. Make up an attack.")
        else:
            message = _("Nothing to fight with yet. Pick a weapon.")
        yield Problem(Severity.HINT, "weapons", message)
    has_firearm = any(attack.is_firearm for attack in attacks_of(combatant))
    if has_firearm and combatant.hand_eye < SHARP_EYE:
        message = _(
            "A firearm gets a bonus to hit only with Hand-Eye {sharp_eye} or more.",
            sharp_eye=SHARP_EYE,
        )
        yield Problem(Severity.HINT, "hand_eye", message)


def _weapon_problems(field: str, weapon: Weapon) -> Iterator[Problem]:
    usual = [str(attack.damage) for attack in listed_attacks(weapon.name)]
    if not (usual or weapon.damage):
        yield Problem(Severity.WARNING, field, _not_on_the_list(weapon.name))
    elif usual and weapon.damage and weapon.damage not in usual:
        message = _(
            "On the list, {name} does {damage}. We use yours.",
            name=quoted(weapon.name),
            damage=listed(usual, "or"),
        )
        yield Problem(Severity.HINT, field, message)


def _not_on_the_list(name: str) -> str:
    known = LISTED_NAMES | {slug(str(each)): each for each in _NAMES}
    if guess := nearest(name, known):
        return _(
            "{name} is not on the weapon list. Did you mean “{meant}”? "
            "If not, give it damage dice, like 1d6.",
            name=quoted(name),
            meant=known[guess],
        )
    if name:
        return _(
            "{name} is not on the weapon list. Give it damage dice, like 1d6.", name=quoted(name)
        )
    return _("This attack is not on the weapon list. Give it damage dice, like 1d6.")
