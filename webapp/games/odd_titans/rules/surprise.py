"""Ready-made attacks and manoeuvres, invented names, and random titans made of them."""

from random import Random

from webapp.core.looks import Body, random_looks
from webapp.games.odd_titans.document import Attack, Die, Kind, Manoeuvre, Place, Titan, Unit
from webapp.games.odd_titans.rules.effects import tied_to
from webapp.i18n import _, cache_per_language, english, lazy

_NAME_PARTS = {
    Kind.MECHA: (
        # Translators: words with spaces between. A name takes one from each of two such lists.
        lazy("Anvil Beacon Comet Copper Dynamo Girder Harbour Kettle Piston Rivet Signal Turbine"),
        lazy("Ace Baron Duchess Five Guard Major Marshal Ranger Sentry Six Twelve Warden"),
    ),
    Kind.MONSTER: (
        lazy("Bridge Canyon Cliff Cloud Glacier Harbour Moon Reef Steeple Thunder Tower Tram"),
        lazy("biter breaker cruncher eater gnasher gobbler howler shaker snapper stalker toppler"),
    ),
}
_BODIES = {
    Kind.MECHA: (Body.ROBOT, Body.ROBOT, Body.ROBOT, Body.TRIPOD),
    Kind.MONSTER: (Body.LIZARD, Body.BEAST, Body.APE, Body.INSECT, Body.SHELLED, Body.CRAB),
}
# The least and the most of each number.
_NUMBERS = ("hp", "armour", "str", "dex", "wil")
_RANGES = {
    Place.HEAD: ((4, 8), (0, 1), (8, 12), (10, 14), (11, 16)),
    Place.HEART: ((8, 12), (1, 3), (10, 18), (8, 15), (8, 12)),
    Place.LIMBS: ((6, 10), (1, 2), (11, 14), (10, 14), (8, 12)),
}


@cache_per_language()
def stock_attacks() -> dict[Kind, dict[Place, tuple[Attack, ...]]]:
    """Return the ready-made attacks of each kind and unit."""
    # Translators: the rules read effects. Keep to a phrasing in odd_titans/rules/effects.py.
    paralysis = _("WIL save or paralysed; save again each turn; STR damage frees")
    return {
        Kind.MECHA: {
            Place.HEAD: (
                Attack(name=_("Headbutt"), die=Die.D6),
                Attack(name=_("Blasters"), die=Die.D6, ranged=True),
                Attack(name=_("Lightning horn"), die=Die.D8, ranged=True),
            ),
            Place.HEART: (
                Attack(name=_("Cannon"), die=Die.D10, blast=True, ranged=True),
                Attack(name=_("Rockets"), die=Die.D8, blast=True, ranged=True),
                Attack(name=_("Stun ray"), ranged=True, effect=paralysis),
            ),
            Place.LIMBS: (
                Attack(name=_("Punch"), die=Die.D8),
                Attack(name=_("Sword"), die=Die.D10),
                Attack(name=_("Drill"), die=Die.D12),
                Attack(name=_("Gun"), die=Die.D8, ranged=True),
            ),
        },
        Kind.MONSTER: {
            Place.HEAD: (
                Attack(name=_("Bite"), die=Die.D8),
                Attack(name=_("Fire breath"), die=Die.D8, blast=True, ranged=True),
                Attack(name=_("Eye beams"), die=Die.D10, ranged=True),
            ),
            Place.HEART: (
                Attack(name=_("Belly flop"), die=Die.D8, blast=True),
                Attack(name=_("Spines"), die=Die.D10, ranged=True),
                Attack(name=_("Screech"), ranged=True, effect=paralysis),
            ),
            Place.LIMBS: (
                Attack(name=_("Claws"), die=Die.D10),
                Attack(name=_("Slam"), die=Die.D12),
                Attack(name=_("Wing swipe"), die=Die.D8, blast=True),
                Attack(name=_("Thrown bus"), die=Die.D8, ranged=True),
            ),
        },
    }


def manoeuvres_for(titan: Titan) -> list[Manoeuvre]:
    """Return ready-made manoeuvres. Those that strike use the Limbs' hardest melee attack."""
    everything, beam = tuple(Place), (Place.HEAD, Place.HEART)
    manoeuvres = [
        Manoeuvre(
            name=_("Brace"), needs=everything, effect=_("+2 Armour to every unit until HP is lost")
        ),
        Manoeuvre(name=_("Mega beam"), needs=beam, effect=_("d12 to all in a line")),
    ]
    attacks = enumerate(titan.units.limbs.attacks)
    melee = {index: each.sides for index, each in attacks if each.die and not each.ranged}
    if melee:
        hardest = max(melee, key=melee.__getitem__)
        attack = titan.units.limbs.attacks[hardest].title
        for name, effect in (
            (_("Whirlwind"), _("One blow with its {attack} to all in reach", attack=attack)),
            (_("Double strike"), _("Two blows with its {attack} on one target", attack=attack)),
        ):
            strike = Manoeuvre(name=name, needs=everything, effect=effect)
            manoeuvres.append(tied_to((Place.LIMBS, hardest), strike, titan))
    return manoeuvres


def invent_name(random: Random, kind: Kind) -> str:
    """Return a name that suits a mecha or a monster."""
    first, last = (_one_of(words, random) for words in _NAME_PARTS[kind])
    if kind is Kind.MECHA:
        return _("{thing} {rank}", thing=first, rank=last)
    return _("{thing}{wrecker}", thing=first, wrecker=last)


def _one_of(words: str, random: Random) -> str:
    """It counts the English words, so that a seed goes on in the same way in every language."""
    spoken = str(words).split()
    return spoken[random.randrange(len(english(words).split())) % len(spoken)]


def surprise(system: str, random: Random) -> Titan:
    """Return a random titan with ready-made attacks and one manoeuvre."""
    kind = random.choice(list(Kind))
    titan = Titan.read(
        {
            "system": system,
            "name": invent_name(random, kind),
            "kind": kind,
            "units": {place.value: _unit(kind, place, random) for place in Place},
            "looks": random_looks(random, random.choice(_BODIES[kind])),
        }
    )
    return titan.changed(manoeuvres=[random.choice(manoeuvres_for(titan))])


def _unit(kind: Kind, place: Place, random: Random) -> Unit:
    ranges = zip(_NUMBERS, _RANGES[place], strict=True)
    numbers = {name: random.randint(*bounds) for name, bounds in ranges}
    attacks = random.sample(stock_attacks()[kind][place], 2 if place is Place.LIMBS else 1)
    return Unit.read(numbers | {"attacks": attacks})
