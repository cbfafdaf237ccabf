"""Putting buildings, small foes and wards on the field, and what the loss of a ward does."""

from webapp.games.savage_kaiju.document import HouseRules
from webapp.games.savage_kaiju.fight.arena import Arena
from webapp.games.savage_kaiju.fight.state import KaijuStanding, Prop
from webapp.games.savage_kaiju.rules.army import HUMAN, YOUNG_KAIJU, SmallFoe
from webapp.games.savage_kaiju.rules.catalogue import built_in, laid_over
from webapp.games.savage_kaiju.rules.entries import Building, Weight
from webapp.games.savage_kaiju.rules.profile import SIZE

PROP_LIMIT = 30
GRIEVING_BENNIES = 1


def buildings_for(fight: Arena) -> list[Building]:
    """Return the kinds of building: the table's first, then the kaiju's own, then the built-in."""
    rules = fight.house_rules
    table = rules.catalogue.buildings if isinstance(rules, HouseRules) else ()
    own = tuple(each for kaiju in fight.monsters for each in kaiju.catalogue.buildings)
    every = laid_over(built_in().buildings, own + table)
    return sorted(every, key=lambda each: (each not in table, each not in own))


def add_building(fight: Arena, kind: Building) -> str:
    """Put up a building, and return what it is called."""
    name = fight.unused_name(kind.name)
    numbers = (kind.toughness, kind.armor, kind.wounds, SIZE)
    fight.state.props.append(Prop(name, *numbers, is_building=True))
    return fight.name(len(fight.standings()) - 1)


def add_small(fight: Arena, kind: SmallFoe) -> Prop:
    """Put one Extra on the field, on no side as yet."""
    prop = Prop(
        fight.unused_name(kind.name),
        *(kind.toughness, kind.armor, kind.wounds, kind.size),
        *(kind.parry, kind.dodge_die, kind.spirit_die),
        heavy_armor=kind.heavy_armor,
        is_machine=kind.is_machine,
        flies=kind.flies,
        is_preset=kind.is_preset,
        weapon=kind.weapon,
    )
    fight.state.props.append(prop)
    return prop


def guardians_alone(fight: Arena) -> list[int]:
    """Return the kaiju that have a ward which is not on the field."""
    here = {prop.guardian for prop in fight.state.props}
    guardians = (seat for seat in fight.kaiju() if fight.has(seat, "Dependent"))
    return [seat for seat in guardians if seat not in here and not fight.state.seats[seat].grieving]


def add_ward(fight: Arena, seat: int) -> None:
    """Put a kaiju's Dependent on the field."""
    dependent = fight.build(seat).named("Dependent")
    ward = add_small(
        fight, HUMAN if dependent and dependent.weight is Weight.MAJOR else YOUNG_KAIJU
    )
    ward.guardian = seat
    fight.say("ward-is-here", seat, ward=fight.name(len(fight.standings()) - 1))


def grieve(guardian: KaijuStanding) -> None:
    """Leave a kaiju whose ward is lost with one Benny at the most."""
    guardian.grieving, guardian.bennies = True, min(guardian.bennies, GRIEVING_BENNIES)


def watch_wards(fight: Arena) -> None:
    """Start a guardian's grief when its ward falls, and end it when whoever did that falls."""
    for seat, ward in enumerate(fight.state.props, len(fight.state.seats)):
        if ward.guardian is None:
            continue
        guardian = fight.state.seats[ward.guardian]
        if fight.is_beaten(seat) != ward.mourned:
            ward.mourned = guardian.grieving = not ward.mourned
            if ward.mourned:
                grieve(guardian)
                fight.say("loses-ward", ward.guardian, ward=fight.name(seat))
        killer = ward.hit_by if ward.mourned and guardian.grieving else None
        if killer is not None and killer != ward.guardian and fight.is_beaten(killer):
            guardian.grieving, ward.hit_by = False, None
            fight.say("ward-is-avenged", ward.guardian, ward=fight.name(seat))
