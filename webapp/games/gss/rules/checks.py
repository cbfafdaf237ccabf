"""What is wrong with a GSS monster, or worth a second look."""

from collections.abc import Iterator, Sequence

from webapp.core.report import Problem, Severity
from webapp.core.words import nearest, quoted, slug
from webapp.games.gss.document import FIELD_WORDS, HIGHEST_TIER, SHORT_NAMES, GssMonster, Role
from webapp.games.gss.rules.glossary import SHELVES, glossary_of
from webapp.games.gss.rules.line import NUMBERS
from webapp.games.gss.rules.roles import ROLES, actions_of, in_play, price_of, spare_fields
from webapp.i18n import _, lazy

ERROR, WARNING, HINT = Severity.ERROR, Severity.WARNING, Severity.HINT
_FEWEST_REACTIONS = 2

_UNUSED = {
    "stats.health": lazy("A minion falls to any real hit, so its health is not used."),
    "attacks": lazy("A horde makes no attack rolls, so its attacks are not used."),
    "reactions": lazy("Only a boss has reactions, so these are not used."),
    "abilities": lazy("Only a boss or a horde has special abilities, so these are not used."),
    "horde": lazy("It isn't a horde, so its horde dice and rulings are not used."),
    "kaiju": lazy("It isn't a kaiju, so its mind effects and ways to beat it are not used."),
}


def problems_of(monster: GssMonster) -> Iterator[Problem]:
    """Yield its errors, warnings and hints."""
    if not monster.category:
        yield Problem(WARNING, "category", _("What sort of creature is it? Pick a category."))
    if not monster.intelligence:
        yield Problem(
            WARNING,
            "intelligence",
            _("How clever is it? Pick from T1 to T{highest}.", highest=HIGHEST_TIER),
        )
    yield from _spare(monster)
    for label, meant in _slips(monster):
        message = _(
            "{label} is kept as a statistic of your own. Did you mean “{meant}”?",
            label=quoted(label),
            meant=meant,
        )
        yield Problem(WARNING, "stats", message)
    played = in_play(monster)
    if played.role not in (Role.MINION, Role.KAIJU) and not played.stats.health:
        yield Problem(ERROR, "stats.health", _("It needs some health. Type in a number."))
    yield from _of_role(played)
    yield from _of_lists(played)


def _slips(monster: GssMonster) -> Iterator[tuple[str, str]]:
    """Each of the narrator's own statistics that looks like a number that is missing."""
    missing = [name for name in SHORT_NAMES if name not in monster.stats.physical]
    lacking = {
        ("", "reactions"): monster.role is Role.BOSS and monster.reactions is None,
        ("horde", "dice"): monster.role is Role.HORDE and not monster.horde.dice,
        ("horde", "actions"): monster.role is Role.HORDE and monster.horde.actions is None,
    }
    for label in monster.stats.own:
        if meant := nearest(label, missing):
            yield label, meant
        if (path := NUMBERS.get(slug(label))) and lacking[path]:
            yield label, ".".join(filter(None, path))


def _spare(monster: GssMonster) -> Iterator[Problem]:
    for path in spare_fields(monster):
        if monster.role is Role.KAIJU and path.startswith(("stats", "attacks")):
            what = FIELD_WORDS[path]
            yield Problem(ERROR, path, _("Take off its {what}: a kaiju has none.", what=what))
        else:
            yield Problem(WARNING, path, _UNUSED[path])


def _of_role(monster: GssMonster) -> Iterator[Problem]:
    if monster.role is Role.BOSS:
        if actions_of(monster) < _FEWEST_REACTIONS:
            message = _(
                "A boss has several reactions. Give it {fewest_reactions} or more.",
                fewest_reactions=_FEWEST_REACTIONS,
            )
            yield Problem(WARNING, "reactions", message)
        yield Problem(HINT, "role", _("A boss is best with minions or hazards beside it."))
    elif monster.role is Role.HORDE:
        if not monster.horde.dice:
            message = _("It can't hurt anyone yet. Give it dice, like 8d8.")
            yield Problem(WARNING, "horde.dice", message)
        if not actions_of(monster):
            yield Problem(WARNING, "horde.actions", _("Give it a few special actions each round."))
    elif monster.role is Role.KAIJU:
        if monster.kaiju.mind_effects is None:
            yield Problem(WARNING, "kaiju.mind_effects", _("Say whether mind effects work on it."))
        if not monster.kaiju.ways:
            yield Problem(
                WARNING, "kaiju.weaknesses", _("Nothing can beat it yet. Think of a way.")
            )
    elif not monster.attacks:
        yield Problem(HINT, "attacks", _("It has no attacks yet."))
    if (spends := ROLES[monster.role].spends) and not monster.abilities:
        yield Problem(HINT, "abilities", spends.unspent)


def _of_lists(monster: GssMonster) -> Iterator[Problem]:
    for shelf in ("attacks", "traits", "manoeuvres", "abilities"):
        names = [entry.name.casefold() for entry in getattr(monster, shelf)]
        for index, entry in enumerate(getattr(monster, shelf)):
            path = f"{shelf}[{index}].name"
            if not entry.name:
                yield Problem(
                    HINT, path, _("One of its {things} needs a name.", things=FIELD_WORDS[shelf])
                )
            elif names[index] in names[:index]:
                yield Problem(
                    WARNING, path, _("It has {name} twice. Keep one.", name=quoted(entry.name))
                )
    for index, ability in enumerate(monster.abilities):
        if ability.cost > actions_of(monster) > 0:
            has = price_of(monster, actions_of(monster))
            message = _(
                "{name} costs too much: it has only {has} a round.",
                name=quoted(ability.name),
                has=has,
            )
            yield Problem(WARNING, f"abilities[{index}].cost", message)


def notices_for(monsters: Sequence[GssMonster]) -> Iterator[str]:
    """Yield what a narrator should know before these monsters share an encounter."""
    for term in (each for shelf in SHELVES for each in glossary_of(monsters, shelf)):
        if len(term.meanings) > 1:
            yield _(
                "{name} means different things to these monsters. "
                "Give it one meaning, or two names.",
                name=quoted(term.name),
            )
    if [monster.role for monster in monsters] == [Role.BOSS]:
        yield _(
            "{title} is a boss, and all alone. Add some minions or a hazard.",
            title=monsters[0].title,
        )
