"""A kaiju's attacks, what it takes to hit a target, and what damage does to it."""

from dataclasses import dataclass, replace
from functools import cache

from webapp.games.savage_kaiju.document import TINY
from webapp.games.savage_kaiju.rules.build import Build, Taken
from webapp.games.savage_kaiju.rules.damage import Damage, read_damage
from webapp.games.savage_kaiju.rules.entries import EFFECTS, Building, Kind, key_of
from webapp.games.savage_kaiju.rules.profile import BASE, SIZE, profile_of, size_of
from webapp.games.savage_kaiju.rules.traits import RAISE, TARGET_NUMBER, Die, TraitRoll, label_of
from webapp.games.savage_kaiju.rules.words import worded
from webapp.i18n import _, later, lazy, lazy_pgettext
from webapp.i18n.formats import joined

LIMBS = Damage((12, 12), ap=24)  # on top of its Strength
RAISE_DIE = Damage((6,))
AWKWARD = -2  # to Fighting, with a tool or for a slam
TOOL, FINE_TOOL, SLAM = Damage((12,)), Damage((12,), 2), Damage((6,))
TOOLS = ("tool", "fine-tool")  # the attacks that a success, and a raise, find a tool for
WOUND_CAP = 4
EXTRAS_DIE = 6  # of a small foe's traits, unless the game master says otherwise
_USUAL_DODGE = TraitRoll(label_of("athletics"), EXTRAS_DIE, wild=False)

# What a kaiju may resist or be weak to, and other words for each.
ELEMENTS = {
    "heat": ("fire", "flame", "lava"),
    "cold": ("ice", "frost"),
    "radiation": ("atomic",),
    "lightning": ("electricity", "electric"),
    "deep water": ("water",),
}
_ELEMENTAL = 4

# The label and the note of each attack that a kaiju is born with.
_INNATE = {
    "limbs": (lazy_pgettext("kaiju", "Limbs"), lazy("A punch, a kick or a swipe of the tail.")),
    "tool": (lazy_pgettext("kaiju", "Tool"), lazy("Then roll any die. Odd breaks the tool.")),
    "fine-tool": (lazy_pgettext("kaiju", "Fine tool"), lazy("One found with a raise.")),
    "slam": (lazy_pgettext("kaiju", "Slam"), lazy("The building takes the same damage.")),
    "stomp": (lazy_pgettext("kaiju", "Stomp"), lazy("Against their Athletics roll.")),
}
_SOURCES = {Kind.HINDRANCES: lazy("From its Hindrance."), Kind.EDGES: lazy("From its Edge.")}

GARGANTUAN = 12  # the Size that is too big to Stomp on
_SCALES = {GARGANTUAN: 6, 8: 4, 4: 2, -1: 0, -2: -2, -3: -4, TINY: -6}  # by their least Size


@dataclass(frozen=True)
class Attack:
    """One way for a kaiju to hurt something."""

    key: str
    label: str
    roll: TraitRoll
    damage: Damage
    note: str = ""
    ranged: bool = False  # so it needs the usual target number, and not the target's Parry
    made_up: bool = False  # it comes from the kaiju's own catalogue
    element: str = ""

    @property
    def is_fighting(self) -> bool:
        """Whether it is rolled against Parry."""
        return not self.ranged and self.key != "stomp"

    @property
    def goal(self) -> str:
        """What its roll must reach."""
        usual = str(TARGET_NUMBER) if self.ranged else EFFECTS["parry"]
        return label_of("athletics") if self.key == "stomp" else usual

    @property
    def to_hit(self) -> str:
        """Its roll in words, such as "Shooting d8 vs 4"."""
        return _("{skill} {roll} vs {goal}", skill=self.roll.label, roll=self.roll, goal=self.goal)


@dataclass(frozen=True)
class Target:
    """What an attack needs to know of a kaiju, a small foe or a building."""

    name: str
    parry: int
    toughness: int  # Armor included
    armor: int = 0
    heavy_armor: bool = False
    size: int = SIZE
    dodge: TraitRoll = _USUAL_DODGE
    wrecked_at: int | None = None  # the Wounds that wreck a building, which is never Shaken
    flies: bool = False


def attacks_of(build: Build) -> dict[str, Attack]:
    """Return its attacks by key: its limbs, what its picks add, then what any kaiju can do."""
    fighting, athletics = build.roll("fighting"), build.roll("athletics")
    profile, strength, clumsy = profile_of(build), strength_of(build), fighting + AWKWARD
    limbs = strength + LIMBS if profile.limbs else strength
    stomp = replace(strength, ignores_armor=True)

    def innate(key: str, roll: TraitRoll, damage: Damage) -> Attack:
        label, note = _INNATE[key]
        return Attack(key, label, roll, damage, note)

    plain = innate("limbs", fighting, limbs)
    own = [attack for taken in build.taken if (attack := attack_from(taken, build))]
    attacks = [*own, plain] if build.npc else [plain, *own]
    kaiju_moves = (
        innate("tool", clumsy, limbs + TOOL),
        innate("fine-tool", clumsy, limbs + FINE_TOOL),
        innate("slam", clumsy, limbs + SLAM),
        innate("stomp", athletics, stomp),
    )
    attacks += kaiju_moves if profile.limbs else ()
    if not profile.heavy_weapons:
        attacks = [replace(each, damage=replace(each.damage, heavy=False)) for each in attacks]
    return {attack.key: attack for attack in attacks}


def attack_from(taken: Taken, build: Build) -> Attack | None:
    """Return the attack that a pick gives, if it gives one."""
    entry, skill = taken.entry, taken.entry.skill or "fighting"
    if not entry.damage:
        return None
    damage = read_damage(entry.damage, strength_of(build), strength_of(build) + LIMBS)
    if entry.family == "Claws" and build.named("Brawler"):
        damage = _stepped_up(damage)

    return Attack(
        key=f"{taken.kind}-{key_of(entry.name)}",
        label=taken.title,
        roll=build.roll(skill),
        damage=replace(damage, ap=damage.ap + (entry.ap or 0)),
        note=_note_on(skill, taken.kind),
        ranged=skill != "fighting",
        made_up=entry in build.kaiju.catalogue.of(taken.kind),
        element=entry.element,
    )


@cache
def _note_on(skill: str, kind: Kind) -> str:
    aim = lazy("{skill}. Parry is no help.", skill=label_of(skill)) if skill != "fighting" else ""
    return later(joined, tuple(filter(None, (aim, _SOURCES.get(kind)))), " ")


def _stepped_up(damage: Damage) -> Damage:
    """With its smallest die a step bigger."""
    if not damage.dice:
        return damage
    *others, smallest = damage.dice
    bigger = Die.read(smallest) + 1
    return replace(damage, dice=tuple(others)) + Damage((bigger.sides,), bigger.bonus)


def weakness_to(element: str, build: Build) -> int:
    """Return what a kaiju's weakness adds to damage of an element, or its resistance takes off."""
    word = element.casefold()
    kind = next((kind for kind, others in ELEMENTS.items() if word in others), word)
    weak, proof = (build.chose(f"Environmental {it}", kind) for it in ("Weakness", "Resistance"))
    return _ELEMENTAL * (weak - proof)


def strength_of(build: Build) -> Damage:
    """Return the damage that "Str" stands for."""
    return Damage((build.dice["strength"].sides,), build.dice["strength"].bonus)


def kaiju_target(build: Build, name: str) -> Target:
    """Return a kaiju as a target."""
    profile, dodge = profile_of(build), build.roll("athletics")
    numbers = (profile.parry, profile.toughness, profile.armor, profile.heavy_armor, profile.size)
    return Target(name, *numbers, dodge)


def building_target(building: Building) -> Target:
    """Return a building as a target."""
    numbers = (BASE, building.toughness, building.armor)
    return Target(worded("buildings", building.name), *numbers, wrecked_at=building.wounds + 1)


def why_not(attack: Attack, target: Target) -> str:
    """Return the reason why an attack can't be made on a target, if there is one."""
    if attack.key != "stomp" or can_be_stomped(target):
        return ""
    if target.flies:
        return _("{name} flies too high to Stomp on.", name=target.name)
    return _("{name} is too big to Stomp on.", name=target.name)


def can_be_stomped(target: Target) -> bool:
    """Say whether a target is low and small enough for a Stomp."""
    return not target.flies and target.size < GARGANTUAN


def scale_gap(size: int, targets_size: int) -> int:
    """Return what one of this Size has to hit one of another."""
    return _scale_of(targets_size) - _scale_of(size)


def scale_modifier(build: Build, attack: Attack, target: Target) -> int:
    """Return what Scale adds to a roll to hit. Stomps ignore it, and Swat helps all but a tool."""
    if attack.key == "stomp":
        return 0
    gap = scale_gap(size_of(build), target.size)
    ignored = 0 if attack.key in TOOLS else build.bonus("ignore_scale")
    return min(gap + ignored, 0) if gap < 0 else gap


def aimed(build: Build, attack: Attack, target: Target, modifier: int) -> Attack:
    """Return an attack with Scale and a further modifier added to its roll."""
    return replace(attack, roll=attack.roll + (modifier + scale_modifier(build, attack, target)))


def defence_against(attack: Attack, target: Target) -> int | TraitRoll:
    """Return the number that an attack must reach, or the roll that a Stomp must beat."""
    if attack.key == "stomp":
        return target.dodge
    return TARGET_NUMBER if attack.ranged else target.parry


def number_to_beat(defence: int) -> int:
    """Return what an opposed roll needs: it must succeed, and a tie goes to the defender."""
    return max(defence + 1, TARGET_NUMBER)


def toughness_against(damage: Damage, target: Target) -> int | None:
    """Return what the damage must reach, or None where Heavy Armor stops it all."""
    if target.heavy_armor and not damage.heavy:
        return None
    pierced = target.armor if damage.ignores_armor else min(damage.ap, target.armor)
    return target.toughness - pierced


def wounds_from(total: int, damage: Damage, target: Target) -> int | None:
    """Return the Wounds that a damage roll does. None is no harm at all, and 0 is just Shaken."""
    toughness = toughness_against(damage, target)
    if toughness is None or total < toughness:
        return None
    wounds = min((total - toughness) // RAISE, WOUND_CAP)
    return None if target.wrecked_at and not wounds else wounds


def _scale_of(size: int) -> int:
    return next(scale for least, scale in _SCALES.items() if max(size, TINY) >= least)
