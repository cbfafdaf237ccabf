"""What the Looks step calls each part of a monster, and each choice for it."""

from enum import StrEnum

from webapp.core.looks import Body, Eyes, Horns, Palette, Tail
from webapp.i18n import lazy_pgettext

PICKERS: dict[str, tuple[str, dict[StrEnum, str]]] = {
    "body": (
        lazy_pgettext("looks", "Body"),
        {
            Body.LIZARD: lazy_pgettext("body", "Lizard"),
            Body.BEAST: lazy_pgettext("body", "Beast"),
            Body.APE: lazy_pgettext("body", "Ape"),
            Body.INSECT: lazy_pgettext("body", "Insect"),
            Body.WINGED: lazy_pgettext("body", "Winged"),
            Body.SERPENT: lazy_pgettext("body", "Serpent"),
            Body.TENTACLED: lazy_pgettext("body", "Tentacled"),
            Body.BLOB: lazy_pgettext("body", "Blob"),
            Body.SHELLED: lazy_pgettext("body", "Shelled"),
            Body.ROBOT: lazy_pgettext("body", "Robot"),
            Body.GIANT: lazy_pgettext("body", "Giant"),
            Body.ROCK: lazy_pgettext("body", "Rock"),
            Body.SNAIL: lazy_pgettext("body", "Snail"),
            Body.MOTH: lazy_pgettext("body", "Moth"),
            Body.CENTIPEDE: lazy_pgettext("body", "Centipede"),
            Body.SQUID: lazy_pgettext("body", "Squid"),
            Body.TRIPOD: lazy_pgettext("body", "Tripod"),
            Body.SPIDER: lazy_pgettext("body", "Spider"),
            Body.CRAB: lazy_pgettext("body", "Crab"),
            Body.PLANT: lazy_pgettext("body", "Plant"),
            Body.CASTAWAY: lazy_pgettext("body", "Castaway"),
        },
    ),
    "palette": (
        lazy_pgettext("looks", "Palette"),
        {
            Palette.JUNGLE: lazy_pgettext("palette", "Jungle"),
            Palette.SLIME: lazy_pgettext("palette", "Slime"),
            Palette.LAGOON: lazy_pgettext("palette", "Lagoon"),
            Palette.OCEAN: lazy_pgettext("palette", "Ocean"),
            Palette.ICE: lazy_pgettext("palette", "Ice"),
            Palette.GRAPE: lazy_pgettext("palette", "Grape"),
            Palette.CANDY: lazy_pgettext("palette", "Candy"),
            Palette.EMBER: lazy_pgettext("palette", "Ember"),
            Palette.TIGER: lazy_pgettext("palette", "Tiger"),
            Palette.GOLD: lazy_pgettext("palette", "Gold"),
            Palette.MUD: lazy_pgettext("palette", "Mud"),
            Palette.STEEL: lazy_pgettext("palette", "Steel"),
            Palette.MIDNIGHT: lazy_pgettext("palette", "Midnight"),
        },
    ),
    "eyes": (
        lazy_pgettext("looks", "Eyes"),
        {
            Eyes.FIERCE: lazy_pgettext("eyes", "Fierce"),
            Eyes.FRIENDLY: lazy_pgettext("eyes", "Friendly"),
            Eyes.SLEEPY: lazy_pgettext("eyes", "Sleepy"),
            Eyes.GOOGLY: lazy_pgettext("eyes", "Googly"),
            Eyes.GLOWING: lazy_pgettext("eyes", "Glowing"),
            Eyes.ONE: lazy_pgettext("eyes", "One"),
            Eyes.THREE: lazy_pgettext("eyes", "Three"),
        },
    ),
    "horns": (
        lazy_pgettext("looks", "Horns"),
        {
            Horns.NONE: lazy_pgettext("horns", "None"),
            Horns.SPIKE: lazy_pgettext("horns", "Spike"),
            Horns.BULL: lazy_pgettext("horns", "Bull"),
            Horns.RAM: lazy_pgettext("horns", "Ram"),
            Horns.ANTLERS: lazy_pgettext("horns", "Antlers"),
            Horns.FEELERS: lazy_pgettext("horns", "Feelers"),
            Horns.CREST: lazy_pgettext("horns", "Crest"),
        },
    ),
    "tail": (
        lazy_pgettext("looks", "Tail"),
        {
            Tail.NONE: lazy_pgettext("tail", "None"),
            Tail.PLAIN: lazy_pgettext("tail", "Plain"),
            Tail.SPIKED: lazy_pgettext("tail", "Spiked"),
            Tail.CLUB: lazy_pgettext("tail", "Club"),
            Tail.ARROW: lazy_pgettext("tail", "Arrow"),
            Tail.FIN: lazy_pgettext("tail", "Fin"),
            Tail.STINGER: lazy_pgettext("tail", "Stinger"),
        },
    ),
}
