import pytest

from webapp.errors import Refusal
from webapp.printing.options import Layout, PrintOptions


def test_options_are_read_however_they_are_spelled():
    options = PrintOptions.read({"Layout": "HALF", "paper": "A4", "ink": "color", "fillable": "on"})
    assert options == PrintOptions(layout="half", paper="a4", ink="colour", fillable=True)


@pytest.mark.parametrize(
    ("field", "value", "cure"),
    [
        ("layout", "shet", "Did you mean “sheet”?"),
        ("layout", "glance", "We don't know"),
        ("paper", "a3", "Choose letter or a4."),
        ("ink", "", "Choose colour or lines."),
        ("fillable", "maybe", "Use true or false"),
    ],
)
def test_a_bad_option_names_its_field(field, value, cure):
    with pytest.raises(Refusal) as caught:
        PrintOptions.read({field: value})
    (fault,) = caught.value.faults
    assert fault.field == field
    assert cure in fault.message


def test_every_layout_has_a_label_of_its_own():
    assert len({layout.label for layout in Layout}) == len(Layout)
