"""Odds as a child reads them: a word, and a meter of five marks."""

from dataclasses import dataclass
from fractions import Fraction

from webapp.i18n import lazy_pgettext


@dataclass(frozen=True)
class Likelihood:
    """A band of chances. `marks` is how many of the meter's five are filled."""

    word: str
    marks: int


_NEVER = Likelihood(lazy_pgettext("odds", "No chance"), 0)
_ALWAYS = Likelihood(lazy_pgettext("odds", "Certain"), 5)
# Each holds a fifth of the chances that lie between those two.
_BANDS = (
    Likelihood(lazy_pgettext("odds", "Long shot"), 1),
    Likelihood(lazy_pgettext("odds", "Unlikely"), 2),
    Likelihood(lazy_pgettext("odds", "Maybe"), 3),
    Likelihood(lazy_pgettext("odds", "Likely"), 4),
    Likelihood(lazy_pgettext("odds", "Very likely"), 5),
)


def likelihood(chance: Fraction | float) -> Likelihood:
    """Return the band of a chance. Only 0 has no chance, and only 1 is certain."""
    if chance <= 0:
        return _NEVER
    return _ALWAYS if chance >= 1 else _BANDS[int(chance * len(_BANDS))]


class Forecast(str):
    """Odds in figures, such as "hits 5 times in 8; about 4 Life", which know their `chance` too.

    That is the chance that a move does what it is for: that an attack does harm, or that a save
    works. A page shows it as a word, keeps the figures for whoever asks, and always shows the
    `aside`, such as whom the move is aimed at. A move that is no gamble, such as taking a hit, has
    no chance, and its aside says in brief what will come of it.
    """

    chance: float | None
    aside: str

    def __new__(
        cls, figures: str, chance: Fraction | float | None = 0, aside: str = ""
    ) -> "Forecast":
        """The figures are the string, and should say all that the aside does."""
        forecast = super().__new__(cls, figures)
        forecast.chance, forecast.aside = None if chance is None else float(chance), aside
        return forecast
