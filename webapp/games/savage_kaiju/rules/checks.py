"""Every cap, ban and requirement, each with what would mend it."""

from collections import Counter
from collections.abc import Iterator

from webapp.core.report import Problem, Severity
from webapp.core.words import counted, nearest, quoted
from webapp.games.savage_kaiju.rules import ledger as points
from webapp.games.savage_kaiju.rules.build import Build, Taken, missing_for, most_times
from webapp.games.savage_kaiju.rules.catalogue import index_of
from webapp.games.savage_kaiju.rules.entries import (
    ARMOR_IS_PART_OF_TOUGHNESS,
    Asks,
    Kind,
    Source,
    key_of,
)
from webapp.games.savage_kaiju.rules.profile import BIGGEST, SMALLEST, profile_of, size_of
from webapp.games.savage_kaiju.rules.traits import SKILLS, STARTS, Rank, attribute_raises, label_of
from webapp.i18n.formats import listed

ERROR, WARNING, HINT = Severity.ERROR, Severity.WARNING, Severity.HINT

_CURES = {
    "abilities": "Drop an ability, or take a weak spot.",
    "attributes": f"Lower a die, or spend {points.EDGE_PRICE} Hindrance points on each extra step.",
    "skills": "Lower a skill, or spend 1 Hindrance point on each extra point.",
}


def problems_of(build: Build) -> Iterator[Problem]:
    """Yield all that is wrong with a kaiju, and some advice."""
    if build.npc:
        yield from _slips_in_an_npc(build)
        return
    yield from _budgets(build)
    yield from _dice(build)
    yield from pick_problems(build)
    yield from _advice(build)


def pick_problems(build: Build) -> Iterator[Problem]:
    """Yield all that is wrong with the abilities, Hindrances and Edges, whatever they cost."""
    for taken in build.taken:
        for severity, message in (*_entry(taken, build), *_choice(taken)):
            yield Problem(severity, taken.path, message)
    yield from _repeats(build)
    yield from _size(build)
    yield from _late_edges(build)


def _slips_in_an_npc(build: Build) -> Iterator[Problem]:
    """It may have anything, so this is only what can't work as it is written."""
    for taken in build.taken:
        if not (taken.known or taken.note):
            yield Problem(HINT, taken.path, _in_no_catalogue(taken, build))
        yield from (Problem(WARNING, taken.path, message) for _, message in _choice(taken))
        skill = taken.entry.skill or "fighting"
        if taken.entry.damage and not build.dice[skill]:
            message = f"{taken.name} rolls {label_of(skill)}. Give it a die in that skill."
            yield Problem(HINT, f"skills.{skill}", message)
    if build.given.get("armor", 0) > profile_of(build).toughness:
        yield Problem(WARNING, "given.toughness", ARMOR_IS_PART_OF_TOUGHNESS)


def _budgets(build: Build) -> Iterator[Problem]:
    ledger, advances = points.ledger_of(build), build.kaiju.advances
    for budget in ledger.budgets:
        noun = "Advance" if budget is ledger.advances else budget.label.lower().removesuffix("s")
        amount = counted(abs(budget.left), noun.replace("hindrance", "Hindrance"))
        if budget.left < 0 and budget.key in _CURES:
            cure = _CURES[budget.key]
            if budget is ledger.attributes and ledger.advances.left > 0:
                cure = f"Only {attribute_raises(advances)} of its Advances may raise an attribute."
            yield Problem(ERROR, budget.key, f"You are {amount} over. {cure}")
        elif budget.left < 0:
            price = "an Advance or " * bool(advances) + f"{points.EDGE_PRICE} Hindrance points"
            message = f"You are {amount} short. Each Edge costs {price}."
            yield Problem(ERROR, "edges", f"{message} Drop an Edge, or earn more.")
        elif budget.left and budget.must_spend:
            field = "edges" if budget in (ledger.hindrances, ledger.advances) else budget.key
            yield Problem(HINT, field, f"You have {amount} left.")
    if points.hindrance_points(build) > points.MOST_HINDRANCE_POINTS:
        message = f"Hindrances earn {points.MOST_HINDRANCE_POINTS} points at the most."
        yield Problem(WARNING, "hindrances", f"{message} The rest are just for fun.")


def _dice(build: Build) -> Iterator[Problem]:
    for trait, die in build.dice.items():
        name, path = label_of(trait), f"{'skills' if trait in SKILLS else 'attributes'}.{trait}"
        if die < STARTS[trait]:
            yield Problem(ERROR, path, f"Too low! A kaiju's {name} starts at {STARTS[trait]}.")
        elif die > build.cap(trait):
            yield Problem(ERROR, path, f"Too high! {name} stops at {build.cap(trait)}.")
        elif die != build.kaiju.written(trait):
            yield Problem(HINT, path, f"Its abilities raise {name} to {die}.")


def _entry(taken: Taken, build: Build) -> Iterator[tuple[Severity, str]]:
    entry = taken.entry
    if not taken.known:
        yield WARNING, _in_no_catalogue(taken, build)
    elif entry.banned:
        yield ERROR, f"{entry.name} is banned for kaiju. Take it off."
    elif missing := listed(missing_for(entry, build)):
        yield ERROR, f"{entry.name} needs {missing}."
    elif taken.kind is Kind.ABILITIES and entry.cost is None:
        yield WARNING, f"We have no price for {entry.name}, so it counts 0. Ask your game master."
    if taken.weight and entry.severity not in (None, taken.weight):
        yield ERROR, f"{entry.name} is always a {str(entry.severity).title()} Hindrance."


def _in_no_catalogue(taken: Taken, build: Build) -> str:
    entries = index_of(taken.kind, build.kaiju.catalogue).entries
    meant = nearest(taken.name, (each.name for each in entries if not each.banned))
    cure = f"Did you mean “{meant}”?" if meant else "Your game master can add it."
    if build.npc and taken.kind is Kind.ABILITIES and not meant:
        cure = "If it is an attack, add it in the step Villain, or list it under “attacks”."
    unknown = f"The {taken.kind.noun} {quoted(taken.name)} is in no catalogue"
    return f"{unknown}. It is kept, but changes no numbers. {cure}"


def _choice(taken: Taken) -> Iterator[tuple[Severity, str]]:
    if not taken.entry.asks or taken.trait:
        return
    one = "an attribute" if taken.entry.asks is Asks.ATTRIBUTE else "a skill"
    if taken.choice:
        yield ERROR, f"{taken.name} is for {one}, and {quoted(taken.choice)} is not one."
    else:
        yield WARNING, f"{taken.name} does nothing yet. Choose {one} for it."


def _repeats(build: Build) -> Iterator[Problem]:
    counts: Counter[tuple[str, ...]] = Counter()
    families: dict[tuple[str, str], str] = {}
    for taken in (each for each in build.taken if each.known):
        entry, most = taken.entry, most_times(taken.entry, build)
        # Each choice counts apart. One that is left open may be any of them.
        if entry.has_choices and not taken.choice:
            most *= len(entry.options) or len(build.dice)
        choice = key_of(taken.choice) if entry.has_choices else ""
        counts[same := (taken.kind, entry.name, choice)] += 1
        if counts[same] == most + 1:
            often = "once" if most == 1 else f"{most} times"
            if entry.once_per_rank:
                often = f"once per Rank, so {often} at {build.rank.title()}"
            yield Problem(ERROR, taken.path, f"{entry.name} may be taken only {often}.")
        family = (taken.kind, key_of(entry.family))
        if entry.family and (other := families.setdefault(family, entry.name)) != entry.name:
            yield Problem(ERROR, taken.path, f"Keep {other} or {entry.name}, not both.")


def _size(build: Build) -> Iterator[Problem]:
    size = size_of(build)
    if not SMALLEST <= size <= BIGGEST:
        way = 1 if size > BIGGEST else -1
        last = [each for each in build.taken if each.effects.get("size", 0) * way > 0][-1]
        fault = f"Too {'big' if way > 0 else 'small'}! Its Size is {size}"
        yield Problem(ERROR, last.path, f"{fault}, and a kaiju is {SMALLEST} to {BIGGEST}.")


def _late_edges(build: Build) -> Iterator[Problem]:
    """An Edge of a Rank takes an Advance that was earned at that Rank or later."""
    numbers = [rank.number for rank in points.edge_ranks(build)]
    for rank in list(Rank)[build.rank.number : 0 : -1]:
        wanted = sum(rank.number <= number <= build.rank.number for number in numbers)
        earned = build.kaiju.advances - rank.advances + 1
        if wanted > earned:
            has = f"It has {wanted} Edges that need {rank.title()} Rank or more"
            lacks = f"only {counted(earned, 'Advance')} from then on"
            yield Problem(ERROR, "edges", f"{has}, but {lacks}. Drop one.")
            return


def _advice(build: Build) -> Iterator[Problem]:
    if not build.dice["fighting"]:
        message = "With no Fighting, it is easy to hit and misses a lot. Try a d6 or more."
        yield Problem(HINT, "skills", message)
    for kind in Kind:
        needs_a_nod = [Source.HOME_MADE, *[Source.CORE] * (kind is Kind.EDGES)]
        entries = (each.entry for each in build.of(kind) if each.known and not each.entry.banned)
        names = listed(dict.fromkeys(each.name for each in entries if each.source in needs_a_nod))
        if names:
            yield Problem(HINT, kind, f"Ask your game master's OK for {names}.")
