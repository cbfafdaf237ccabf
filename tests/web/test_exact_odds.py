import pytest

from tests.sites import Person


def test_the_choice_is_kept_for_one_browser_until_it_is_changed(me):
    assert "exact-odds" not in me.get("/dice").text
    me.get("/odds/exact")
    assert '<html lang="en" class="exact-odds"' in me.get("/dice").text
    assert "exact-odds" not in Person(me.app).get("/dice").text
    me.get("/odds/words")
    assert "exact-odds" not in me.get("/dice").text


@pytest.mark.parametrize(
    ("back", "referrer", "location"),
    [
        ("/fights?a=b", "http://localhost/dice", "http://localhost/fights?a=b"),
        ("", "http://localhost/dice", "http://localhost/dice"),
        ("", "", "/"),
        ("https://example.org/", "https://example.org/", "/"),
        ("//example.org/", "", "http://localhost//example.org/"),
        ("/two\nlines", "", "/"),
    ],
)
def test_it_leads_back_only_to_this_site(me, back, referrer, location):
    response = me.get("/odds/exact", query_string={"back": back}, headers={"Referer": referrer})
    assert (response.status_code, response.location) == (303, location)
