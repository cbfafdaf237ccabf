"""An evening of Kaiju for Savage Worlds: prepare, reveal, fight, rest and fight again."""

from playwright.sync_api import expect

from tests.browser.chromium import assert_accessible, button
from tests.browser.evening import Evening
from tests.browser.fighting import offers, play, set_gauge

GAME_MASTERS = {"add-army", "add-foe", "add-building", "deal-damage", "call-off", "volley"}
# What each side does while it is not the moment that the test is about.
WAITING = ("take-it", "accept", "face-it", "volley", "end-turn")


def play_until(evening, prompt):
    """The host plays everyone's moves, and nobody but the small foes attacks."""
    host = evening.host
    while prompt not in host.locator("#prompt").text_content():
        play(host, next(key for key in WAITING if key in offers(host)))
    evening.catch_up()


def prepare(evening):
    host = evening.host
    evening.build_villain("Doomclaw")
    host.get_by_label("Add an attack").fill("Death Ray 4d12, AP 20")
    button(host, "Add").click()
    expect(host.locator("#its-attacks")).to_contain_text("Death Ray")
    evening.prepare()
    army = host.locator("#offer-add-army")
    army.locator("summary").first.click()
    army.get_by_label("How many?", exact=True).fill("3")
    army.get_by_label("They serve Doomclaw").check()
    assert_accessible(host)
    button(army, "Put it in").click()
    expect(host.locator("#scene")).to_contain_text("Tank × 3")


def first_fight(evening):
    """Doomclaw has seat 0 and Thrumadon seat 1. Two buildings and three tanks follow."""
    host, player = evening.host, evening.player
    play_until(evening, "their go!")
    assert offers(player) == []
    assert_accessible(host)
    set_gauge(host, 1, "Bennies", 5)
    play_until(evening, "Thrumadon's go!")
    assert not GAME_MASTERS & set(offers(player))
    expect(player.locator('[data-offer="attack-limbs"]')).to_contain_text("At Doomclaw")
    assert_accessible(player)
    play(player, "borrow", edge="Mighty Blow")
    play(player, "attack-limbs", wild=True, modifier=20)
    expect(host.locator("#prompt")).to_contain_text("Will a minion leap in?")
    play(host, "shield")
    expect(player.locator("main")).to_contain_text("Tank leaps in front of Doomclaw!")
    set_gauge(host, 1, "Wounds", 3)
    set_gauge(host, 1, "Fatigue", 2)
    for seat, wounds in ((5, 1), (6, 1), (0, 7)):
        set_gauge(host, seat, "Wounds", wounds)
    expect(player.locator("#moves")).to_contain_text("Thrumadon wins!")


def test_an_evening(shared_site, open_page, monkeypatch):
    monkeypatch.setattr("webapp.web.fights.line_up.new_seed", lambda: 7)
    evening = Evening(shared_site, open_page, "savage-kaiju", "Thrumadon")
    host, player = evening.host, evening.player
    prepare(evening)
    evening.reveal()
    evening.start()
    first_fight(evening)
    evening.rest("Four hours", "Thrumadon sleeps off 1 Fatigue.")
    evening.start()
    expect(player.locator("main")).to_contain_text(
        "Thrumadon is still hurt. Wounds: 3, Fatigue: 1."
    )
    expect(player.locator("#board")).to_contain_text("Tank 3")
    play(host, "call-off")
    expect(player.locator("#moves")).to_contain_text("The dust settles.")
