import pytest
from jinja2 import UndefinedError


def test_a_name_that_no_template_was_given_fails_a_test(app):
    with pytest.raises(UndefinedError):
        app.jinja_env.from_string("{{ misspelt }}").render()
