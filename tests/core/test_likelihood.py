import pickle
from fractions import Fraction

import pytest

from webapp.core.likelihood import Forecast, likelihood


@pytest.mark.parametrize(
    ("chance", "word", "marks"),
    [
        (0, "No chance", 0),
        (Fraction(1, 216), "Long shot", 1),
        (Fraction(1, 5), "Unlikely", 2),
        (0.5, "Maybe", 3),
        (0.741, "Likely", 4),
        (Fraction(215, 216), "Very likely", 5),
        (1, "Certain", 5),
    ],
)
def test_each_fifth_has_its_word_and_only_the_ends_are_sure(chance, word, marks):
    band = likelihood(chance)
    assert (band.word, band.marks) == (word, marks)


def test_a_forecast_comes_back_whole_from_a_worker():
    back = pickle.loads(pickle.dumps(Forecast("hits 5 times in 8", Fraction(5, 8), "Rex")))
    assert (back, back.chance, back.aside) == ("hits 5 times in 8", 0.625, "Rex")
