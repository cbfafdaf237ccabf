"""The five roles and the five tiers of intelligence, and what each has a use for."""

from dataclasses import dataclass

from webapp.games.gss.document import SHORT_NAMES, GssMonster, Horde, Kaiju, Role, is_pool
from webapp.i18n import lazy, ngettext


@dataclass(frozen=True)
class Spending:
    """What a role has a few of each round, and all that is said of them."""

    title: str
    one: str
    purpose: str
    cost: str
    unspent: str  # where it has no ability
    none_left: str


@dataclass(frozen=True)
class RoleRule:
    """What a role is for, how it plays, and what it has a use for."""

    pitch: str
    rule: str
    spends: Spending | None = None
    lacks: tuple[str, ...] = ()  # the statistics that it has no use for
    has_attacks: bool = True


@dataclass(frozen=True)
class Tier:
    """A step of intelligence, with its hint on tactics."""

    label: str
    hint: str


TIERS = {
    1: Tier(lazy("T1 unintelligent"), lazy("It goes for whoever is nearest.")),
    2: Tier(lazy("T2 animal"), lazy("It springs from hiding, and flees if it is losing.")),
    3: Tier(lazy("T3 humanoid"), lazy("It makes plans, sets lures and picks on the weak.")),
    4: Tier(
        lazy("T4 advanced"),
        lazy("It has traps and backup plans, and fights only with several advantages."),
    ),
    5: Tier(
        lazy("T5 dangerous"),
        lazy("It knows adventurers, and has their tricks countered before they come."),
    ),
}
ROLES = {
    Role.NORMAL: RoleRule(
        lazy("One foe with its own health."), lazy("It falls once damage uses up its health.")
    ),
    Role.MINION: RoleRule(
        lazy("Falls to one good hit."),
        lazy("Don't track health. Any real hit beats it."),
        lacks=("health",),
    ),
    Role.BOSS: RoleRule(
        lazy("Acts again and again each round."),
        lazy(
            "Its reactions come back each round. Spend them on its abilities, and give it "
            "minions or hazards for company."
        ),
        Spending(
            lazy("Reactions"),
            lazy("reaction"),
            lazy("It spends its reactions on these."),
            lazy("Cost in reactions"),
            lazy("Give it an ability to spend its reactions on."),
            lazy("No reactions until next round."),
        ),
    ),
    Role.HORDE: RoleRule(
        lazy("A whole crowd that fights as one."),
        lazy(
            "No initiative and no attack rolls. Each round, roll its dice against every "
            "foe engaged with it, less that foe's defense + soak, down to 0."
        ),
        Spending(
            lazy("Special actions"),
            lazy("special action"),
            lazy("It spends its special actions on these."),
            lazy("Cost in special actions"),
            lazy("Give it an ability to spend its special actions on."),
            lazy("No special actions until next round."),
        ),
        has_attacks=False,
    ),
    Role.KAIJU: RoleRule(
        lazy("Too big for numbers. Only a clever plan will do."),
        lazy(
            "Tell the players what they face: it has no statistics, and no ordinary fight "
            "can beat it."
        ),
        lacks=tuple(SHORT_NAMES),
        has_attacks=False,
    ),
}

# What the wizard gives a new monster. These are a place to start, and no rule of the game.
_FIRST_STATS = {"health": 20, "defense": 10, "soak": 1, "might": 2, "endurance": 2, "speed": 6}
_FIRST_REACTIONS = 3
_FIRST_HORDE = Horde(dice="4d8", actions=2)
_NO_HORDE, _NO_KAIJU = Horde(), Kaiju()


def tier_of(monster: GssMonster) -> Tier | None:
    """Return a monster's tier of intelligence, if it has been given one."""
    return TIERS.get(monster.intelligence or 0)


def actions_of(monster: GssMonster) -> int:
    """Return a boss's reactions each round, or a horde's special actions."""
    return {Role.BOSS: monster.reactions, Role.HORDE: monster.horde.actions}.get(monster.role) or 0


def price_of(monster: GssMonster, cost: int) -> str:
    """Return an ability's cost in words, such as "2 reactions"."""
    if monster.role is Role.BOSS:
        return ngettext("{count} reaction", "{count} reactions", cost)
    return ngettext("{count} special action", "{count} special actions", cost)


def spare_fields(monster: GssMonster) -> list[str]:
    """Return the path of each thing that it has, but that its role has no use for."""
    role = monster.role
    spare = {
        "attacks": monster.attacks and not ROLES[role].has_attacks and not _lends_dice(monster),
        "reactions": monster.reactions is not None and role is not Role.BOSS,
        "abilities": monster.abilities and not ROLES[role].spends,
        "horde": role is not Role.HORDE and monster.horde != _NO_HORDE,
        "kaiju": role is not Role.KAIJU and monster.kaiju != _NO_KAIJU,
    }
    stats = [f"stats.{name}" for name in monster.stats.physical if name in ROLES[role].lacks]
    return stats + [name for name, is_spare in spare.items() if is_spare]


def in_play(monster: GssMonster) -> GssMonster:
    """Return the monster as its role has it, with nothing spare."""
    if _lends_dice(monster):
        horde = monster.horde.changed(dice=monster.attacks[0].damage)
        monster = monster.changed(horde=horde, attacks=())
    return _without(monster, spare_fields(monster))


def recast(monster: GssMonster, role: Role) -> GssMonster:
    """Return the monster in a new role, with numbers to start from where that role needs some.

    What it has no use for is kept, unless another change of role would bring all of it back.
    """
    if _lends_dice(monster):
        monster = monster.changed(horde=in_play(monster).horde)
    monster = monster.changed(role=role)
    had, full = spare_fields(monster), _with_first_numbers(monster)
    monster = _without(full, [path for path in spare_fields(full) if path not in had])
    for part in ("stats", "reactions", "horde"):
        bare = _without(monster, [path for path in had if path.startswith(part)])
        if _with_first_numbers(bare) == full:
            monster = bare
    return monster


def _with_first_numbers(monster: GssMonster) -> GssMonster:
    """With something to start from for every role."""
    missing = {"health": _FIRST_STATS["health"]} if monster.stats.physical else _FIRST_STATS
    return monster.changed(
        stats=missing | monster.stats.to_data(),
        reactions=_FIRST_REACTIONS if monster.reactions is None else monster.reactions,
        horde=_FIRST_HORDE if monster.horde == _NO_HORDE else monster.horde,
    )


def _lends_dice(monster: GssMonster) -> bool:
    """Whether a horde's dice are written as its one attack."""
    attacks = monster.attacks if monster.role is Role.HORDE and not monster.horde.dice else ()
    return len(attacks) == 1 and is_pool(attacks[0].damage)


def _without(monster: GssMonster, paths: list[str]) -> GssMonster:
    if not paths:
        return monster
    stats = {name: value for name, value in monster.stats if f"stats.{name}" not in paths}
    return monster.changed(stats=stats, **{path: None for path in paths if "." not in path})
