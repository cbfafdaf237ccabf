"""Every cap, ban and requirement, each with what would mend it."""

from collections import Counter
from collections.abc import Iterator

from webapp.core.report import Budget, Problem, Severity
from webapp.core.words import nearest, quoted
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
from webapp.games.savage_kaiju.rules.words import worded
from webapp.i18n import _, ngettext
from webapp.i18n.formats import listed

ERROR, WARNING, HINT = Severity.ERROR, Severity.WARNING, Severity.HINT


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
        yield from (Problem(WARNING, taken.path, message) for _severity, message in _choice(taken))
        skill = taken.entry.skill or "fighting"
        if taken.entry.damage and not build.dice[skill]:
            message = _(
                "{name} rolls {skill}. Give it a die in that skill.",
                name=taken.title,
                skill=label_of(skill),
            )
            yield Problem(HINT, f"skills.{skill}", message)
    if build.given.get("armor", 0) > profile_of(build).toughness:
        yield Problem(WARNING, "given.toughness", ARMOR_IS_PART_OF_TOUGHNESS)


def _budgets(build: Build) -> Iterator[Problem]:
    ledger, advances = points.ledger_of(build), build.kaiju.advances
    for budget in ledger.budgets:
        is_for_edges = budget in (ledger.hindrances, ledger.advances)
        field = "edges" if is_for_edges else budget.key
        if budget.left < 0 and is_for_edges:
            yield Problem(ERROR, field, _short_of(budget, advances))
        elif budget.left < 0:
            yield Problem(ERROR, field, _over(budget, ledger, advances))
        elif budget.left and budget.must_spend:
            yield Problem(HINT, field, _left_in(budget))
    if points.hindrance_points(build) > points.MOST_HINDRANCE_POINTS:
        message = _(
            "Hindrances earn {most} points at the most. The rest are just for fun.",
            most=points.MOST_HINDRANCE_POINTS,
        )
        yield Problem(WARNING, "hindrances", message)


def _over(budget: Budget, ledger: points.Ledger, advances: int) -> str:
    over = -budget.left
    if budget is ledger.abilities:
        fault = ngettext(
            "You are {count} ability point over.", "You are {count} ability points over.", over
        )
        cure = _("Drop an ability, or take a weak spot.")
    elif budget is ledger.skills:
        fault = ngettext(
            "You are {count} skill point over.", "You are {count} skill points over.", over
        )
        cure = _("Lower a skill, or spend 1 Hindrance point on each extra point.")
    else:
        fault = ngettext(
            "You are {count} attribute point over.", "You are {count} attribute points over.", over
        )
        cure = _(
            "Lower a die, or spend {price} Hindrance points on each extra step.",
            price=points.EDGE_PRICE,
        )
        if ledger.advances.left > 0:
            cure = _(
                "Only {most} of its Advances may raise an attribute.",
                most=attribute_raises(advances),
            )
    return f"{fault} {cure}"


def _short_of(budget: Budget, advances: int) -> str:
    short, price = -budget.left, points.EDGE_PRICE
    if budget.key == "advances":
        fault = ngettext("You are {count} Advance short.", "You are {count} Advances short.", short)
    else:
        fault = ngettext(
            "You are {count} Hindrance point short.",
            "You are {count} Hindrance points short.",
            short,
        )
    if advances:
        why = _("Each Edge costs an Advance or {price} Hindrance points.", price=price)
    else:
        why = _("Each Edge costs {price} Hindrance points.", price=price)
    return " ".join((fault, why, _("Drop an Edge, or earn more.")))


def _left_in(budget: Budget) -> str:
    left = budget.left
    match budget.key:
        case "abilities":
            return ngettext(
                "You have {count} ability point left.",
                "You have {count} ability points left.",
                left,
            )
        case "hindrances":
            return ngettext(
                "You have {count} Hindrance point left.",
                "You have {count} Hindrance points left.",
                left,
            )
        case "attributes":
            return ngettext(
                "You have {count} attribute point left.",
                "You have {count} attribute points left.",
                left,
            )
        case "skills":
            return ngettext(
                "You have {count} skill point left.", "You have {count} skill points left.", left
            )
        case _:
            return ngettext(
                "You have {count} Advance left.", "You have {count} Advances left.", left
            )


def _dice(build: Build) -> Iterator[Problem]:
    for trait, die in build.dice.items():
        name, path = label_of(trait), f"{'skills' if trait in SKILLS else 'attributes'}.{trait}"
        if die < STARTS[trait]:
            message = _(
                "Too low! A kaiju's {trait} starts at {die}.", trait=name, die=STARTS[trait]
            )
            yield Problem(ERROR, path, message)
        elif die > build.cap(trait):
            message = _("Too high! {trait} stops at {die}.", trait=name, die=build.cap(trait))
            yield Problem(ERROR, path, message)
        elif die != build.kaiju.written(trait):
            yield Problem(
                HINT, path, _("Its abilities raise {trait} to {die}.", trait=name, die=die)
            )


def _entry(taken: Taken, build: Build) -> Iterator[tuple[Severity, str]]:
    entry, name = taken.entry, taken.title
    if not taken.known:
        yield WARNING, _in_no_catalogue(taken, build)
    elif entry.banned:
        yield ERROR, _("{name} is banned for kaiju. Take it off.", name=name)
    elif missing := listed(missing_for(entry, build)):
        yield ERROR, _("{name} needs {missing}.", name=name, missing=missing)
    elif taken.kind is Kind.ABILITIES and entry.cost is None:
        message = _("We have no price for {name}, so it counts 0. Ask your game master.", name=name)
        yield WARNING, message
    if taken.weight and entry.severity and entry.severity != taken.weight:
        yield (
            ERROR,
            _("{name} is always a {weight} Hindrance.", name=name, weight=entry.severity.label),
        )


def _in_no_catalogue(taken: Taken, build: Build) -> str:
    entries = index_of(taken.kind, build.kaiju.catalogue).entries
    allowed = [each.name for each in entries if not each.banned]
    # A file may have the name that a page shows, and it needs the English one.
    names = {str(worded(taken.kind, each)): each for each in allowed} | {
        each: each for each in allowed
    }
    if meant := nearest(taken.name, names):
        cure = _("Did you mean “{meant}”?", meant=names[meant])
    elif build.npc and taken.kind is Kind.ABILITIES:
        cure = _("If it is an attack, add it in the step Villain, or list it under “attacks”.")
    else:
        cure = _("Your game master can add it.")
    name = quoted(taken.name)
    unknown = {
        Kind.ABILITIES: _("The ability {name} is in no catalogue.", name=name),
        Kind.HINDRANCES: _("The Hindrance {name} is in no catalogue.", name=name),
        Kind.EDGES: _("The Edge {name} is in no catalogue.", name=name),
    }
    return " ".join((unknown[taken.kind], _("It is kept, but changes no numbers."), cure))


def _choice(taken: Taken) -> Iterator[tuple[Severity, str]]:
    if not taken.entry.asks or taken.trait:
        return
    name, choice = taken.title, quoted(str(taken.choice_label))
    if taken.entry.asks is Asks.ATTRIBUTE:
        wrong = _("{name} is for an attribute, and {choice} is not one.", name=name, choice=choice)
        unmade = _("{name} does nothing yet. Choose an attribute for it.", name=name)
    else:
        wrong = _("{name} is for a skill, and {choice} is not one.", name=name, choice=choice)
        unmade = _("{name} does nothing yet. Choose a skill for it.", name=name)
    yield (ERROR, wrong) if taken.choice else (WARNING, unmade)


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
            yield Problem(ERROR, taken.path, _too_often(taken, most, build.rank))
        family = (taken.kind, key_of(entry.family))
        if entry.family and (other := families.setdefault(family, taken.title)) != entry.name:
            message = _("Keep {one} or {other}, not both.", one=other, other=taken.title)
            yield Problem(ERROR, taken.path, message)


def _too_often(taken: Taken, most: int, rank: Rank) -> str:
    if taken.entry.once_per_rank:
        return ngettext(
            "{name} may be taken only once per Rank, so once at {rank}.",
            "{name} may be taken only once per Rank, so {count} times at {rank}.",
            most,
            name=taken.title,
            rank=rank.label,
        )
    return ngettext(
        "{name} may be taken only once.",
        "{name} may be taken only {count} times.",
        most,
        name=taken.title,
    )


def _size(build: Build) -> Iterator[Problem]:
    size = size_of(build)
    if not SMALLEST <= size <= BIGGEST:
        way = 1 if size > BIGGEST else -1
        last = [each for each in build.taken if each.effects.get("size", 0) * way > 0][-1]
        fault = _("Too big!") if way > 0 else _("Too small!")
        why = _(
            "Its Size is {size}, and a kaiju is {least} to {most}.",
            size=size,
            least=SMALLEST,
            most=BIGGEST,
        )
        yield Problem(ERROR, last.path, f"{fault} {why}")


def _late_edges(build: Build) -> Iterator[Problem]:
    """An Edge of a Rank takes an Advance that was earned at that Rank or later."""
    numbers = [rank.number for rank in points.edge_ranks(build)]
    for rank in list(Rank)[build.rank.number : 0 : -1]:
        wanted = sum(rank.number <= number <= build.rank.number for number in numbers)
        earned = build.kaiju.advances - rank.advances + 1
        if wanted > earned:
            message = ngettext(
                "It has {edges} Edges that need {rank} Rank or more, "
                "but only {count} Advance from then on. Drop one.",
                "It has {edges} Edges that need {rank} Rank or more, "
                "but only {count} Advances from then on. Drop one.",
                earned,
                edges=wanted,
                rank=rank.label,
            )
            yield Problem(ERROR, "edges", message)
            return


def _advice(build: Build) -> Iterator[Problem]:
    if not build.dice["fighting"]:
        message = _("With no Fighting, it is easy to hit and misses a lot. Try a d6 or more.")
        yield Problem(HINT, "skills", message)
    for kind in Kind:
        needs_a_nod = [Source.HOME_MADE, *[Source.CORE] * (kind is Kind.EDGES)]
        allowed = (each for each in build.of(kind) if each.known and not each.entry.banned)
        titles = dict.fromkeys(each.title for each in allowed if each.entry.source in needs_a_nod)
        if titles:
            yield Problem(
                HINT, kind, _("Ask your game master's OK for {names}.", names=listed(titles))
            )
