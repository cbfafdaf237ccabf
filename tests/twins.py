"""A game's ready-made monsters, each in English and in Spanish."""

from random import Random

from webapp.i18n import speaking
from webapp.i18n.languages import ENGLISH, language_for

SPANISH = language_for("es")
_WORDED = ("name", "notes", "text", "effect", "weaknesses")


def twins(game, surprises=60):
    """Pair each starter, and the surprise of each seed, with the same in Spanish."""

    def made_in(language):
        with speaking(language):
            starters = [starter.monster for starter in game.starters]
            return starters + [game.surprise(Random(seed)) for seed in range(surprises)]

    return list(zip(made_in(ENGLISH), made_in(SPANISH), strict=True))


def wordless(data):
    """A document's data with only the lengths of its lists of words, and none of its texts."""
    if isinstance(data, list):
        return [wordless(each) for each in data]
    if not isinstance(data, dict):
        return data
    return {
        key: wordless(value) if key not in _WORDED else isinstance(value, list) and len(value)
        for key, value in data.items()
    }
