"""The powers. Each has one entry in `Kind`, which says all about it but how it acts in a fight."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import AfterValidator

from webapp.core.fields import Name, line, one_of, whole
from webapp.core.looks import MOST_PLATES, Features
from webapp.core.part import Part
from webapp.core.words import quoted
from webapp.errors import Refusal
from webapp.games.monster_island.rules import elements
from webapp.i18n import _, lazy, lazy_pgettext, ngettext

LEVEL_LIMIT = 1_000
ELEMENT_LIMIT = 40
INCHES_PER_LEVEL = 3
FLYING_HEIGHT = 6  # in inches
ATTACK_EXAMPLE = lazy("Death Ray 9d6 radiation")


class CloseAction(StrEnum):
    """The actions that Hand-to-Hand Attack can strengthen."""

    STRIKE = "strike"
    GRAB = "grab"
    PILEDRIVER = "piledriver"
    RAM = "ram"

    @property
    def label(self) -> str:
        """Such as "Strike"."""
        return CLOSE_ACTION_LABELS[self]


CLOSE_ACTION_LABELS = {
    CloseAction.STRIKE: lazy("Strike"),
    CloseAction.GRAB: lazy("Grab"),
    CloseAction.PILEDRIVER: lazy("Piledriver"),
    CloseAction.RAM: lazy("Ram"),
}


class Feeds(StrEnum):
    """The attacks that Absorption can add its dice to."""

    STRENGTH = "strength"
    BLAST = "blast"

    @property
    def label(self) -> str:
        """Such as "Strength"."""
        return _FEEDS_LABELS[self]


_FEEDS_LABELS = {Feeds.STRENGTH: lazy("Strength"), Feeds.BLAST: lazy("Blast")}


@dataclass(frozen=True)
class Measure:
    """What a power's levels come to, which is how stat blocks write them."""

    unit: Literal["", "dice", "inches", "heads"] = ""
    step: int = 1  # so many to a level
    is_bonus: bool = False  # it is written with a plus


@dataclass(frozen=True)
class PowerChoice:
    """Something that its owner chooses for a power."""

    question: str
    reminder: str  # the warning, until it is chosen
    default: str | None = None  # what the wizard starts with
    usual: tuple[str, ...] = ()  # the elements to suggest
    allows: Callable[[str], bool] = lambda _: True
    refusal: str = ""  # the error for any other, with {element} where it goes


@dataclass(frozen=True)
class Movement:
    """A form of movement. The fight, its tactics and the sheets all go by these fields."""

    verb: str
    note: str = ""  # for the record sheet
    on_the_ground: bool = False  # it meets the lava and geysers on its way
    jumps: bool = False  # it can come down behind a foe
    surfaces: bool = False  # it ends by coming up, which surprises a foe
    needs_water: bool = False
    leaves_quicksand: bool = False


@dataclass(frozen=True)
class PowerRule:
    """One kind of power."""

    label: str
    cost: int  # of a level
    pitch: str  # for the wizard's list
    effect: "Callable[[Power], str]"  # what it does, at its level
    measure: Measure = field(default_factory=Measure)
    has_levels: bool = True
    choices: Mapping[Literal["element", "action", "feeds"], PowerChoice] = field(
        default_factory=dict
    )
    spellings: tuple[str, ...] = ()  # beside its key, its label and its verb; Spanish as "es:rayo"
    movement: Movement | None = None
    # Changes the picture of a monster, given all its powers of this kind.
    drawn: "Callable[[Features, Sequence[Power]], Features]" = lambda features, _: features
    grows_in_surprises: bool = False  # a random monster may spend its spare points on it
    is_a_tip: bool = False  # "How tough is mine?" tries its first level, if that costs one point


def levels_in(powers: "Sequence[Power]") -> int:
    """Add up the levels of some powers."""
    return sum(power.level for power in powers)


def heads_with(extra_heads: int) -> int:
    """Return how many heads, and so attacks, a monster has."""
    return 1 + extra_heads


def _breathing(features: Features, blasts: "Sequence[Power]") -> Features:
    strongest = max(blasts, key=lambda power: power.level)
    return replace(features, breath=elements.canonical(strongest.element) or "energy")


def _blast_effect(power: "Power") -> str:
    if not power.element:
        return _("{dice}d6 damage at any distance", dice=power.amount)
    element = " ".join(str(power.element_label).split())
    return _("{dice}d6 {element} damage at any distance", dice=power.amount, element=element)


def _absorption_effect(power: "Power") -> str:
    return _(
        "Soak up {level} {element} damage; each point adds 1d6 to your next {kind} attack",
        level=power.level,
        element=elements.label(power.element or "energy"),
        kind=power.charges.label,
    )


def _immunity_effect(power: "Power") -> str:
    if not power.element:
        return _("No damage from one thing")
    return _("No damage from {element}", element=power.element_label)


_DICE, _INCHES = Measure("dice"), Measure("inches", INCHES_PER_LEVEL)
_SURFACE = lazy("Come up when you stop, and take a foe by surprise.")
WHICH_ACTION = PowerChoice(
    lazy("Which move hurts more?"),
    lazy("Pick the move that hurts more. Until then, it is Strike."),
    CloseAction.STRIKE,
)
WHAT_IT_FEEDS = PowerChoice(
    lazy("What does the energy feed?"),
    lazy("Pick what the energy feeds. Until then, it feeds Strength."),
    Feeds.STRENGTH,
)


# fmt: off
class Kind(StrEnum):
    """Each kind of power, in the wizard's order: its key in files, and its rule."""

    rule: PowerRule

    def __new__(cls, key: str, rule: PowerRule) -> Self:
        kind = str.__new__(cls, key)
        kind._value_, kind.rule = key, rule
        return kind

    BLAST = "blast", PowerRule(
        lazy("Blast"), 1, lazy("Zap a foe from far away, every other turn."),
        _blast_effect, _DICE,
        spellings=("es:rayo",),
        choices={"element": PowerChoice(
            lazy("What is it made of?"),
            lazy("What is your Blast made of? Pick fire, acid or anything you like."),
            usual=elements.BLASTS,
        )},
        drawn=_breathing,
        grows_in_surprises=True,
    )
    HAND_TO_HAND = "hand-to-hand", PowerRule(
        lazy("Hand-to-Hand Attack"), 1, lazy("Claws, horns or fangs make one move hurt more."),
        lambda p: _("+{dice}d6 damage with a {action}", dice=p.amount, action=p.strengthens.label),
        Measure("dice", 2, is_bonus=True),
        choices={"action": WHICH_ACTION},
        spellings=("hth", "h2h", "es:cuerpo a cuerpo", "es:ataque cuerpo a cuerpo"),
        is_a_tip=True,
    )
    ENTANGLE = "entangle", PowerRule(
        lazy("Entangle"), 1, lazy("Trap a foe in webs, vines or goo."),
        lambda p: _("A trap with {dice}d6 of strength, at any distance", dice=p.amount), _DICE,
        spellings=("es:enredo", "es:enredar"),
        grows_in_surprises=True,
    )
    EXTRA_HEADS = "extra-heads", PowerRule(
        lazy("Extra Heads"), 5, lazy("Each new head gets an attack of its own."),
        lambda p: ngettext(
            "{count} head, so {count} attack a turn", "{count} heads, so {count} attacks a turn",
            heads_with(p.level),
        ),
        Measure("heads"),
        spellings=("extra head", "es:cabezas extra", "es:cabeza extra", "es:cabezas extras"),
        drawn=lambda features, powers: replace(features, heads=heads_with(levels_in(powers))),
    )
    ARMOR = "armor", PowerRule(
        lazy("Armor"), 1, lazy("A thick hide makes every hit hurt less."),
        lambda p: _("+{number} Toughness", number=p.amount), Measure(is_bonus=True),
        spellings=("armour", "es:armadura", "es:blindaje"),
        drawn=lambda features, all_: replace(features, plates=min(levels_in(all_), MOST_PLATES)),
        grows_in_surprises=True,
        is_a_tip=True,
    )
    REGENERATION = "regeneration", PowerRule(
        lazy("Regeneration"), 2, lazy("Your wounds close up while you fight."),
        lambda p: _("Get {life} Life back every turn", life=p.amount),
        spellings=("regen", "es:regeneración"),
    )
    ABSORPTION = "absorption", PowerRule(
        lazy("Absorption"), 2, lazy("Drink up one kind of energy, then hit back with it."),
        _absorption_effect,
        choices={"element": PowerChoice(
            lazy("What does it soak up?"),
            lazy("Pick what you soak up, or this power does nothing."),
            usual=elements.ABSORBED,
            allows=elements.may_be_absorbed,
            refusal=lazy(
                "Nobody can soak up “{element}”. Pick one energy or chemical, like heat or acid."
            ),
        ), "feeds": WHAT_IT_FEEDS},
        spellings=("absorb", "es:absorción"),
    )
    IMMUNITY = "immunity", PowerRule(
        lazy("Immunity"), 5, lazy("Pick one thing that can never hurt you."),
        _immunity_effect,
        has_levels=False,
        choices={"element": PowerChoice(
            lazy("What can’t hurt it?"),
            lazy("Pick what can't hurt you, or this power does nothing."),
            usual=elements.IMMUNITIES,
            allows=elements.may_be_immune_to,
            refusal=lazy(
                "Nobody is immune to “{element}”. "
                "Pick one narrow thing, like lava, lightning or drowning."
            ),
        )},
        spellings=("immune", "es:inmunidad", "es:inmune"),
    )
    FLYING = "flying", PowerRule(
        lazy("Flying"), 1, lazy("Soar over danger, where most claws can't reach."),
        lambda p: ngettext("Fly {count} inch", "Fly {count} inches", p.amount), _INCHES,
        spellings=("flight", "es:vuelo", "es:volar"),
        movement=Movement(
            lazy_pgettext("verb", "Fly"),
            lazy(
                "You are {inches}″ up, over all but geysers. "
                "Land to hit a walker up close, or Ram it.",
                inches=FLYING_HEIGHT,
            ),
        ),
        drawn=lambda features, _: replace(features, wings=True),
        is_a_tip=True,
    )
    LEAPING = "leaping", PowerRule(
        lazy("Leaping"), 1, lazy("Jump over anything in your way."),
        lambda p: ngettext("Leap {count} inch", "Leap {count} inches", p.amount), _INCHES,
        spellings=("es:salto", "es:saltar"),
        movement=Movement(
            lazy_pgettext("verb", "Leap"),
            lazy("Jump over terrain. A leap of {inches}″ reaches flyers.", inches=FLYING_HEIGHT),
            jumps=True,
        ),
        is_a_tip=True,
    )
    RUNNING = "running", PowerRule(
        lazy("Running"), 1, lazy("Charge across the ground faster."),
        lambda p: ngettext("+{count} inch of Move", "+{count} inches of Move", p.amount),
        replace(_INCHES, is_bonus=True),
        spellings=("run", "es:carrera", "es:correr"),
    )
    SWIMMING = "swimming", PowerRule(
        lazy("Swimming"), 1, lazy("Dive, then burst out of the sea by surprise."),
        lambda p: ngettext("Swim {count} inch", "Swim {count} inches", p.amount), _INCHES,
        spellings=("es:nado", "es:nadar", "es:natación"),
        movement=Movement(
            lazy_pgettext("verb", "Swim"), _SURFACE,
            on_the_ground=True, surfaces=True, needs_water=True,
        ),
    )
    TUNNELING = "tunneling", PowerRule(
        lazy("Tunneling"), 1, lazy("Dig down, then pop up by surprise."),
        lambda p: ngettext("Tunnel {count} inch", "Tunnel {count} inches", p.amount), _INCHES,
        spellings=("tunnelling", "es:túnel", "es:túneles", "es:excavar"),
        movement=Movement(
            lazy_pgettext("verb", "Tunnel"), _SURFACE, surfaces=True
        ),
        is_a_tip=True,
    )
    TELEPORTING = "teleporting", PowerRule(
        lazy("Teleporting"), 2, lazy("Vanish here and appear over there."),
        lambda p: ngettext("Teleport {count} inch", "Teleport {count} inches", p.amount), _INCHES,
        spellings=("teleportation", "es:teletransporte", "es:teletransportación"),
        movement=Movement(
            lazy_pgettext("verb", "Teleport"),
            lazy("Skip over terrain, or out of quicksand."),
            jumps=True, leaves_quicksand=True,
        ),
    )
# fmt: on


# Every form of movement, by the key that fights store. The rules single out three of them.
WALKING, FLYING, LEAPING = "walking", Kind.FLYING.value, Kind.LEAPING.value
MOVEMENTS = {WALKING: Movement(lazy_pgettext("verb", "Walk"), on_the_ground=True)} | {
    kind.value: kind.rule.movement for kind in Kind if kind.rule.movement
}

KIND_SPELLINGS = {
    word: kind
    for kind in Kind
    for word in (kind.rule.label, *kind.rule.spellings, kind in MOVEMENTS and MOVEMENTS[kind].verb)
    if word
}
ACTION_SPELLINGS = {f"{action}s": action for action in CloseAction} | {
    "pile driver": CloseAction.PILEDRIVER
}
# Without accents. A monster's file doesn't take these, but whatever is read as words does.
SPANISH_ACTIONS = {
    "golpe": CloseAction.STRIKE,
    "agarre": CloseAction.GRAB,
    "martinete": CloseAction.PILEDRIVER,
    "embestida": CloseAction.RAM,
}
_IN_FILES = {word: kind for word, kind in KIND_SPELLINGS.items() if ":" not in word}


class Power(Part):
    """A power as one monster has it."""

    kind: Annotated[Kind, one_of(sorted(Kind), _IN_FILES)]
    name: Name = ""
    level: Annotated[int, whole(1, LEVEL_LIMIT)] = 1
    element: Annotated[str, line(ELEMENT_LIMIT), AfterValidator(elements.tidied)] = ""
    action: Annotated[CloseAction, one_of(CloseAction, ACTION_SPELLINGS)] | None = None
    feeds: Annotated[Feeds, one_of(Feeds)] | None = None

    @classmethod
    def as_bought(cls, kind: str) -> Self:
        """Return a new power at level 1. What it is made of is left for its owner to choose."""
        power = cls.read({"kind": kind})
        return power.changed(**{name: c.default for name, c in power.kind.rule.choices.items()})

    @property
    def cost(self) -> int:
        """The points that it costs."""
        return self.kind.rule.cost * (self.level if self.kind.rule.has_levels else 1)

    @property
    def amount(self) -> int:
        """What its levels come to, such as 9 inches."""
        return self.level * self.kind.rule.measure.step

    @property
    def title(self) -> str:
        """Its owner's name for it, or failing that the game's."""
        return self.name or self.kind.rule.label

    @property
    def label(self) -> str:
        """Its kind and level, such as "Blast 6"."""
        rule = self.kind.rule
        return f"{rule.label} {self.level}" if rule.has_levels else rule.label

    @property
    def element_label(self) -> str:
        """Its element, in the reader's language if it is one of ours."""
        return elements.label(self.element)

    @property
    def effect(self) -> str:
        """What it does, such as "Fly 9 inches"."""
        return self.kind.rule.effect(self)

    @property
    def strengthens(self) -> CloseAction:
        """The action of a Hand-to-Hand Attack, even before one is chosen."""
        return self.action or CloseAction.STRIKE

    @property
    def charges(self) -> Feeds:
        """What an Absorption feeds, even before that is chosen."""
        return self.feeds or Feeds.STRENGTH


def read_attack(text: str) -> Power:
    """Read a Blast such as "Death Ray 9d6 radiation", or claws such as "Fangs +4d6 grab"."""
    if not (found := re.fullmatch(r"(?i)(.+?)[ :,(]+(\+ ?)?(\d{1,9}) ?d6\b(?! ?[-+−])(.*)", text)):
        raise Refusal(
            _(
                "Give a name and then six-sided dice, like “{example}”, not {text}.",
                example=ATTACK_EXAMPLE,
                text=quoted(text),
            )
        )
    name, dice = found[1], int(found[3])
    padding = r"(?i)[(),.]|\b(?:damage|of|with|on|an?|de|da[ñn]o|con|un)\b"
    more = " ".join(re.sub(padding, " ", found[4]).split())
    if not found[2]:
        element = elements.in_english(more) or elements.element_in(name)
        return Power.read({"kind": Kind.BLAST, "name": name, "level": dice, "element": element})
    level, spare = divmod(dice, step := Kind.HAND_TO_HAND.rule.measure.step)
    if spare:
        raise Refusal(
            _(
                "Extra dice come {step} at a time. Try +{dice}d6.",
                step=step,
                dice=dice + step - spare,
            )
        )
    action = SPANISH_ACTIONS.get(more.casefold(), more) or CloseAction.STRIKE
    return Power.read({"kind": Kind.HAND_TO_HAND, "name": name, "level": level, "action": action})
