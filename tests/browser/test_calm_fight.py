"""A fight as a child meets it: on a small phone, in their own language, and read aloud."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, assert_accessible, button
from tests.browser.fighting import play, start_fight, tap, type_roll
from webapp.games.registry import all_games

DUEL = ["monster-island.snail", "monster-island.ape"]

OUT_OF_VIEW = """() => {
  const top = document.getElementById("clock").getBoundingClientRect().bottom;
  return [...document.querySelectorAll("#prompt, .choosing > .offers .offer, .hand > label")]
    .filter((each) => {
      const box = each.getBoundingClientRect();
      return box.top < top - 1 || box.bottom > innerHeight;
    })
    .map((each) => each.textContent);
}"""

# Stands in for a device's voices, and lists what they are given to say.
VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class extends EventTarget {
    constructor(text) { super(); this.text = text; }
  };
  Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => [
      { name: "far away", lang: "en-US", localService: false, default: true },
      { name: "lejana", lang: "es-MX", localService: false },
      { name: "here", lang: "en-GB", localService: true },
    ],
    speak: ({ text, voice }) => spoken.push(`${voice.name}: ${text}`),
    cancel() {},
  } });
"""


@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 664)])
def test_the_moves_are_in_view_in_every_game(open_page, site, width, height):
    device = {**PHONE, "viewport": {"width": width, "height": height}}
    phone = open_page(site, device, reduced_motion="reduce")
    for game in all_games():
        start_fight(phone, [f"{game.key}.{each.key}" for each in game.starters[:2]])
        phone.evaluate("document.fonts.ready")
        assert phone.evaluate(OUT_OF_VIEW) == [], game.key
        play(phone)
        assert phone.evaluate(OUT_OF_VIEW) == [], game.key
    start_fight(phone, DUEL, map="volcano")
    expect(phone.locator("#map .scene")).to_be_in_viewport(ratio=1)
    expect(phone.locator("[data-offer=end]")).to_be_in_viewport(ratio=1)
    phone.locator(".hand > .aim").tap()
    expect(phone.locator(".hand .offer").last).to_be_in_viewport(ratio=1)
    expect(phone.locator("#map .scene")).to_be_in_viewport(ratio=1)
    tap(phone, phone.locator("[data-offer=end]"))
    expect(button(phone, "Sound")).to_be_visible()


def test_a_refused_tap_keeps_long_news_short(open_page, site):
    phone = open_page(site, {**PHONE, "viewport": {"width": 320, "height": 568}})
    start_fight(phone, DUEL * 2)
    expect(button(phone, "Show all that happened")).to_be_visible()
    phone.locator("#fighter-0 > details > summary").tap()
    phone.locator("#fighter-0").get_by_label("Life", exact=True).fill("lots")
    button(phone, "Set Life").tap()
    expect(phone.get_by_text("Use a whole number")).to_be_visible()
    expect(button(phone, "Show all that happened")).to_be_visible()


@pytest.mark.parametrize("script", [True, False], ids=["script", "no script"])
def test_the_figures_are_a_tap_away_and_then_stay(open_page, site, script):
    phone = open_page(site, java_script_enabled=script)
    start_fight(phone, DUEL)
    strike = phone.locator("[data-offer=strike]")
    expect(strike.locator(".likelihood")).to_be_visible()
    expect(strike.get_by_text("Life")).to_be_hidden()
    with phone.expect_response(lambda response: "/odds/exact" in response.url):
        phone.get_by_role("link", name="Show the numbers").tap()
    expect(strike.get_by_text("Life")).to_be_visible()
    phone.reload()
    expect(strike.get_by_text("Life")).to_be_visible()


def test_an_english_and_a_spanish_phone_share_a_fight(open_page, site):
    english, spanish = open_page(site), open_page(site, locale="es-MX")
    start_fight(english, DUEL, real_dice=True)
    spanish.goto(english.url)
    expect(english.locator("#prompt")).to_have_text("Gloopgullet, roll 1 die!")
    expect(spanish.locator("#prompt")).to_have_text("¡Gloopgullet, tira 1 dado!")
    type_roll(spanish, 1)
    expect(english.locator("#prompt")).to_have_text("Thumpus, roll 1 die!")
    type_roll(english, 6)
    expect(english.locator("#prompt")).to_have_text("Thumpus's go!")
    expect(spanish.locator("#prompt")).to_have_text("¡Le toca a Thumpus!")
    expect(english.locator("[data-offer=strike]")).to_contain_text("Strike Likely")
    expect(spanish.locator("[data-offer=strike]")).to_contain_text("Golpe Probable")

    spanish.locator("[data-offer=strike]").tap()
    tap(spanish, button(spanish, "¡Ya!"))
    expect(english.locator(".purpose b")).to_have_text("Does it hit?")
    type_roll(english, 3)
    for phone, rolled, turn in (
        (english, "to hit", "Turn 1"),
        (spanish, "para acertar", "Turno 1"),
    ):
        expect(phone.locator("#news .rolls")).to_contain_text(rolled)
        expect(phone.locator("#story")).to_contain_text(turn)
    assert english.locator("#said").inner_text() != spanish.locator("#said").inner_text()
    assert_accessible(spanish)


def test_a_voice_of_the_device_reads_each_line_once_to_whoever_asks(open_page, site):
    phone, spanish = open_page(site), open_page(site, locale="es")
    for each in (phone, spanish):
        each.add_init_script(VOICES)
    start_fight(phone, DUEL, real_dice=True)
    spanish.goto(phone.url)
    expect(spanish.locator(".aloud:visible")).to_have_count(0)
    expect(button(phone, "Read aloud")).to_be_visible()
    assert phone.evaluate("spoken") == []

    button(phone, "Read aloud").tap()
    opening = f"here: {phone.locator('#said li').first.inner_text().strip()}"
    assert phone.evaluate("spoken")[:3] == [
        opening,
        "here: First, set out your figures, far apart.",
        "here: Gloopgullet, roll 1 die!",
    ]
    type_roll(phone, 1)
    type_roll(phone, 6)
    spoken = phone.evaluate("spoken")
    assert (spoken.count(opening), spoken[-1]) == (1, "here: Thumpus's go!")

    phone.reload()
    button(phone, "Stop reading aloud").tap()
    play(phone, "end")
    assert phone.evaluate("spoken") == []
