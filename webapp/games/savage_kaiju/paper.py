"""Kaiju on paper, as data: the rules in a few words, the record sheet, and pieces for the table."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from webapp.core.paper import Piece, Printables
from webapp.core.report import Stat, labelled
from webapp.core.words import signed
from webapp.games.savage_kaiju.document import Kaiju
from webapp.games.savage_kaiju.rules import attacks, profile, traits
from webapp.games.savage_kaiju.rules.build import Build, Taken
from webapp.games.savage_kaiju.rules.damage import worded_dice
from webapp.games.savage_kaiju.rules.entries import EFFECTS, Kind
from webapp.games.savage_kaiju.rules.profile import ARMOR, BASE, PACE, YARDS_TO_AN_INCH, stats_of
from webapp.games.savage_kaiju.rules.traits import RAISE, TARGET_NUMBER, WILD_DIE, label_of
from webapp.games.savage_kaiju.rules.words import worded
from webapp.i18n import _, lazy, lazy_pgettext, pgettext

Pairs = tuple[tuple[str, str], ...]

SMALL_BURST_INCHES = 2  # across

_AWKWARD = signed(attacks.AWKWARD)
_BLANK_SKILLS = ("fighting", *traits.CORE_SKILLS, "shooting", "survival")
_STOMP, _ROLL, _SETTING = (
    lazy_pgettext("kaiju", "Stomp"),
    lazy_pgettext("verb", "Roll"),
    lazy("Setting:"),
)

# The rules in a few words, each after its topic.
ROLLING: Mapping[str, str] = {
    lazy("Trait roll."): lazy(
        "Roll your die and a d{wild}. Keep the better. {number} succeeds, "
        "and each {more} more is a raise. Two 1s are a critical failure.",
        wild=WILD_DIE,
        number=TARGET_NUMBER,
        more=RAISE,
    ),
    lazy("Top number?"): lazy("Roll that die again and add it. Damage dice do this too."),
    lazy("Attack."): lazy(
        "Fighting must reach their Parry, and Shooting a {number}. "
        "A raise adds a {die} to the damage.",
        number=TARGET_NUMBER,
        die=attacks.RAISE_DIE,
    ),
    lazy("Damage."): lazy(
        "Take your AP off their Armor. Reach their Toughness and they are Shaken. "
        "Each {more} over is a Wound.",
        more=RAISE,
    ),
    lazy("Soak."): lazy("Spend a Benny and roll Vigor. A success and each raise stop a Wound."),
}
KAIJU_MOVES: Mapping[str, str] = {
    _STOMP: lazy(
        "once a turn, on Huge or smaller foes in a Small Burst Template next to you. "
        "Beat their Athletics (Boating or Driving for vehicles). Scale and Armor don't count."
    ),
    lazy("Tools."): lazy(
        "Use an action and roll Notice to find one: {penalty} Fighting, +{more} "
        "damage (+{most} with a raise). After each use, an odd roll breaks it.",
        penalty=_AWKWARD,
        more=attacks.TOOL,
        most=attacks.FINE_TOOL,
    ),
    lazy_pgettext("kaiju", "Slam"): lazy(
        "a foe into a building. Say so first: {penalty} Fighting, +{more} damage to "
        "both. Wreck it and win a Benny.",
        penalty=_AWKWARD,
        more=attacks.SLAM,
    ),
}
SETTING_RULES: Mapping[str, str] = {
    lazy("Wound Cap."): lazy("One hit does {most} Wounds at the most.", most=attacks.WOUND_CAP),
    lazy("Fanatics."): lazy("A minion may take a hit for its master."),
    lazy("Fast Healing."): lazy(
        "Roll to heal every day, and every four hours for Bumps and Bruises."
    ),
    lazy("High Adventure."): lazy("A Benny buys one use of a Combat Edge, whatever your Traits."),
    lazy("No Unarmed Defender."): lazy("Bare claws count as armed."),
}
IN_BRIEF: Mapping[str, str] = {
    _ROLL: lazy(
        "with a d{wild} too, and keep the better. Each {more} over is a raise.",
        wild=WILD_DIE,
        more=RAISE,
    ),
    _STOMP: lazy("once a turn. Armor is no help."),
    lazy("Tools:"): lazy("an action and Notice find one."),
    lazy("Slam:"): lazy("wreck a building, win a Benny."),
    _SETTING: lazy(
        "Fanatics, Fast Healing, High Adventure, no Unarmed Defender, Wound Cap of {most}.",
        most=attacks.WOUND_CAP,
    ),
}
PENALTIES = lazy(
    "Each Wound is −{wound} on your rolls and Pace, down to −{most}. "
    "Each Fatigue is −{fatigue} on your rolls.",
    wound=profile.WOUND_PENALTY,
    most=profile.MOST_WOUND_PENALTY,
    fatigue=profile.FATIGUE_PENALTY,
)
ATTACKS = lazy("Attacks")
ORIGIN, WANTS, RANK = (
    lazy("Origin"),
    lazy_pgettext("kaiju", "Wants"),
    lazy_pgettext("kaiju", "Rank"),
)


@dataclass(frozen=True)
class AttackRow:
    """One line of a sheet's table of attacks."""

    label: str
    to_hit: str
    goal: str  # where it is not the Parry that most attacks must reach
    damage: str
    note: str


@dataclass(frozen=True)
class Sheet:
    """All that a record sheet shows."""

    facts: Pairs
    motivation: str
    attributes: Mapping[str, tuple[str, str]]  # by trait
    stats: tuple[Stat, ...]
    boxes: Mapping[str, int]  # things to tick, and how many of each
    skills: Pairs
    attacks: tuple[AttackRow, ...]
    lists: Mapping[str, list[tuple[str, Taken]]]  # by their titles
    movement: str
    prose: Pairs
    nature: str
    moves: Mapping[str, str]
    brief: Mapping[str, str]

    rolling, setting = ROLLING, SETTING_RULES
    penalties, untrained = PENALTIES, traits.UNTRAINED_ROLL


def sheet_of(kaiju: Kaiju) -> Sheet:
    """Return a kaiju's record sheet."""
    build = Build(kaiju)
    own = profile.profile_of(build)
    rank = f"{build.rank.label} ({kaiju.advances})" if kaiju.advances else build.rank.label
    standing = _("Wild Card") if build.is_wild_card else pgettext("kaiju", "Extra")
    motivation = worded("motivation", kaiju.motivation)
    facts = (
        (ORIGIN, worded("origin", kaiju.origin)),
        (WANTS, motivation),
        (pgettext("kaiju", "Kind"), standing) if build.npc else (RANK, rank),
    )
    boxes = {
        EFFECTS["wounds"]: own.wounds,
        _("Fatigue"): profile.FATIGUE_LEVELS,
        _("Shaken"): 1,
        EFFECTS["bennies"]: own.bennies,
    }
    return Sheet(
        facts=tuple(fact for fact in facts if fact[1]),
        motivation=motivation,
        attributes={each: _die(build, each) for each in traits.ATTRIBUTES},
        stats=labelled(stats_of(build)),
        boxes=boxes,
        skills=tuple(_die(build, each) for each in build.skills),
        attacks=tuple(
            AttackRow(a.label, str(a.roll), a.goal if a.ranged else "", str(a.damage), a.note)
            for a in attacks.attacks_of(build).values()
        ),
        lists={kind.label: build.grouped(kind) for kind in Kind},
        movement=" ".join(_movement(build, own)),
        prose=((_("Notes"), kaiju.notes),),
        nature=nature_of(build),
        moves=KAIJU_MOVES if own.limbs else {},
        brief=IN_BRIEF if own.limbs else {key: IN_BRIEF[key] for key in (_ROLL, _SETTING)},
    )


def running(die: object) -> str:
    """Return the sentence that opens a sheet's words about moving."""
    return _("Runs a {die} further.", die=die)


def _movement(build: Build, own: profile.Profile) -> Iterator[str]:
    yield running(own.running)
    if own.flight:
        yield _('Flies {inches}".', inches=own.flight)
    if reach := build.bonus("reach"):
        yield _('Reach {inches}".', inches=signed(reach))
    if not (build.npc or build.named("Fully Sapient")):
        yield _("It can't speak.")


def nature_of(build: Build) -> str:
    """Return what is true of it besides its numbers."""
    own = profile.profile_of(build)
    truths = {
        _("Gargantuan, with Heavy Armor."): not build.npc,
        _("It is an Extra, and rolls no Wild Die."): build.npc and not build.is_wild_card,
        _("It has Heavy Armor."): build.npc and own.heavy_armor,
        _("Its attacks are Heavy Weapons."): not build.npc or own.heavy_weapons,
        _("One inch is {yards} yards.", yards=YARDS_TO_AN_INCH): True,
    }
    return " ".join(truth for truth, holds in truths.items() if holds)


def blank_sheet() -> Sheet:
    """Return a sheet to fill in by hand, with the sums that a player needs."""
    kaiju = Kaiju(system="", name="")
    plain = sheet_of(kaiju)
    sums = {stat.key: _("Starts at {number}", number=stat.value) for stat in plain.stats} | {
        "pace": _("Starts at {pace}. An inch is {yards} yards", pace=PACE, yards=YARDS_TO_AN_INCH),
        "parry": _("{base} + half Fighting", base=BASE),
        "toughness": _(
            "{base} + half Vigor + Size + Armor ({armor} to start)", base=BASE, armor=ARMOR
        ),
    }
    return replace(
        plain,
        facts=((ORIGIN, ""), (WANTS, ""), (RANK, "")),
        attributes={each: (label_of(each), "") for each in traits.ATTRIBUTES},
        stats=tuple(Stat(each.key, each.label, "", sums[each.key]) for each in plain.stats),
        skills=tuple((label_of(each), "") for each in _BLANK_SKILLS),
        attacks=tuple(_blank_attacks(Build(kaiju))),
        movement="",
        prose=(),
    )


def _die(build: Build, trait: str) -> tuple[str, str]:
    """A trait's label and its die, which is "d8 −2" where something changes its rolls."""
    die, bonus = build.dice[trait], build.roll_bonus(trait)
    return label_of(trait), f"{die} {signed(bonus)}" if bonus else str(die)


def _blank_attacks(build: Build) -> Iterator[AttackRow]:
    strength, plain = attacks.strength_of(build), attacks.attacks_of(build)
    for attack in plain.values():
        damage, penalty = attack.damage, attack.roll.modifier - plain["limbs"].roll.modifier
        more = replace(damage, dice=damage.dice[1:], bonus=damage.bonus - strength.bonus)
        to_hit = f"{attack.roll.label} {signed(penalty)}" if penalty < 0 else attack.roll.label
        total = f"Str+{more}" if more.dice else f"Str{str(more).removeprefix('0')}"
        yield AttackRow(attack.label, to_hit, "", worded_dice(total), attack.note)


_SCALE = Piece(
    "scale",
    lazy("Scale rulers and templates"),
    lazy("Rulers in inches and yards, and Small Burst Templates to Stomp with."),
    "games/savage_kaiju/pieces/scale.html",
    {"yards": YARDS_TO_AN_INCH, "burst": SMALL_BURST_INCHES, "moves": KAIJU_MOVES},
)
_STYLES = ("games/savage-kaiju-print.css",)

PRINTABLES = Printables(
    "games/savage_kaiju/sheet.html", sheet_of, blank_sheet, _STYLES, (_SCALE,), _STYLES
)
