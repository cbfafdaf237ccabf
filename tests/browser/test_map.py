"""Fights on a map, by thumb, by keyboard and with no script, and as others watch them."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE, arrive, assert_accessible, button
from tests.browser.fighting import start_fight, tap
from tests.sites import Person
from tests.web.fights.ringside import APE, SNAIL, start
from webapp.storage.links import Role, link_to

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
# A splash is over too soon to be waited for.
_NOTE_LAVA = """() => new MutationObserver(() => {
  if (document.querySelector(".effect.lava")) document.body.dataset.splashed = "yes";
}).observe(document.getElementById("map"), { childList: true, subtree: true })"""

_COUNT_THINGS = """() => { window.counts = {}; new MutationObserver(() => {
  const phase = document.querySelector(".effect.thrown") ? "throwing" : "walking";
  const things = document.querySelectorAll(".thing").length;
  if (document.querySelector(".playing")) counts[phase] ??= things;
}).observe(document.body, { attributes: true, childList: true, subtree: true }); }"""


def figure(page, seat):
    return page.locator(f'.figure[data-seat="{seat}"]')


def middle_of(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def skip(page):
    page.evaluate("document.getElementById('skip').click()")  # the show may end by itself first
    expect(page.locator("body:not(.playing, .settling)")).to_be_attached()


def put(page, seat, place):
    page.locator(f"#fighter-{seat} summary").tap()
    page.get_by_role("link", name="Put it anywhere").tap()
    page.locator(f"[value={place}]").tap()
    button(page, "Put it there").tap()
    arrive(page.locator(f'#map .figure[data-seat="{seat}"][data-at="{place}"]'))


def take_a_go(page, *attacks):
    """Tap the foe, and the first of these that reaches it. Or else walk up, or do what is left."""
    if page.locator("#hand-1").count():
        figure(page, 1).tap()
    for attack in attacks:
        if (offer := page.locator(f".layer [name=offer][value={attack}]:visible")).count():
            return tap(page, offer)
    if page.locator("[data-way=go-walking]").count():
        figure(page, 0).tap()
        page.locator(".places input:visible").first.tap()
        return tap(page, page.locator(".layer:visible button"))
    return tap(page, page.locator("#moves button.offer[data-offer]:visible").first)


def test_a_child_shoves_the_computer_into_lava_and_plays_to_the_end(open_page, site):
    page = open_page(site, SMALL_PHONE)
    page.goto(f"/fights?monster={APE}&monster={SNAIL}")
    expect(page.locator("#map-name")).to_have_text("No map")
    page.get_by_label("Computer plays").nth(1).tap()
    expect(page.locator("#map-name")).to_have_text("Volcano")
    button(page, "Fight!").tap()
    arrive(page.locator(".scene"))
    assert_accessible(page)

    button(page, "Sound").tap()
    expect(button(page, "Sound")).to_have_attribute("aria-pressed", "true")
    page.evaluate(_NOTE_LAVA)
    burnt = False
    for _ in range(80):
        if page.locator(".ending").count():
            break
        if not burnt and page.locator("#hand-1").count():
            figure(page, 1).tap()
        shove = page.locator(".layer [value=shove]:visible", has_text="lava")
        if not burnt and shove.count():
            tap(page, shove)
            beats = page.locator(".scene").evaluate("it => JSON.parse(it.dataset.show).beats")
            acts = [(beat.get("act"), beat.get("seat"), beat.get("what")) for beat in beats]
            if burnt := ("slide", 1, None) in acts and ("hazard", 1, "lava") in acts:
                expect(page.locator("body")).to_have_attribute("data-splashed", "yes")
        else:
            take_a_go(page, *(("strike", "throw") if burnt else ("shove",)))
        skip(page)
    assert burnt
    expect(page.locator(".ending")).to_be_visible()
    expect(page.locator(".figure.beaten")).not_to_have_count(0)
    assert_accessible(page)


def test_a_tree_stands_until_the_show_throws_it(open_page, site):
    page = open_page(site, SMALL_PHONE)
    start_fight(page, [APE, APE], map="jungle")
    me = int(page.locator(".figure.acting").get_attribute("data-seat"))
    put(page, me, "G8")  # a short walk from the nearest tree
    before = page.locator(".thing").count()
    page.evaluate(_COUNT_THINGS)
    figure(page, 1 - me).tap()
    tap(page, page.locator(".layer [name=offer][value=throw]:visible"))
    page.wait_for_function("() => counts.throwing")
    assert page.evaluate("counts") == {"walking": before, "throwing": before - 1}
    skip(page)
    expect(page.locator(".thing")).to_have_count(before - 1)


def test_a_near_miss_counts_and_the_next_tap_is_in_reach_of_a_thumb(open_page, site):
    page = open_page(site, SMALL_PHONE)
    start_fight(page, [APE, APE], map="volcano")
    me = page.locator(".figure.acting").get_attribute("data-seat")
    put(page, me, "I4")
    x, y = middle_of(figure(page, me))
    page.touchscreen.tap(x + 4, y - 24)  # its head, which is over another hex
    expect(page.locator(f"#hand-{me}")).to_be_checked()
    page.locator("[value=I6]:visible").tap()
    expect(page.locator(".choice.danger")).to_contain_text("I6. Lava.")
    expect(page.locator(".layer:visible button")).to_be_in_viewport(ratio=1)
    expect(page.locator(".scene")).to_be_in_viewport(ratio=1)
    assert_accessible(page)


def test_a_keyboard_picks_a_place_and_nothing_slides_where_motion_is_unwelcome(open_page, site):
    page = open_page(site, reduced_motion="reduce")
    start_fight(page, [APE, APE], map="volcano")
    me = page.locator(".figure.acting").get_attribute("data-seat")
    put(page, me, "E2")
    page.locator("#prompt").focus()
    for key in ("Tab", "Space", "Tab"):
        page.keyboard.press(key)
    expect(page.locator(".places input:focus")).to_have_count(1)
    page.locator("[value=D2]:visible").focus()
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    page.evaluate(
        """() => { const animate = Element.prototype.animate; window.frames_ = [];
        Element.prototype.animate = function (frames, options) {
          frames_.push(frames); return animate.call(this, frames, options); }; }"""
    )
    page.keyboard.press("Enter")
    expect(figure(page, me)).to_have_attribute("data-at", "D3")
    animations = page.evaluate("frames_")
    assert animations
    assert all(frames[0] == frame for frames in animations for frame in frames)


def test_the_map_works_with_no_script(open_page, site):
    page = open_page(site, SMALL_PHONE, java_script_enabled=False)
    start_fight(page, [APE, APE], map="lagoon")
    expect(page.locator(".places input:visible")).to_have_count(0)
    me = page.locator(".figure.acting").get_attribute("data-seat")
    figure(page, me).click()
    place = page.locator(".places input:visible").first
    name = place.get_attribute("value")
    place.check()
    page.locator(".layer:visible button").click()
    expect(figure(page, me)).to_have_attribute("data-at", name)


def test_the_room_and_another_phone_watch_a_move(open_page, shared_site):
    host = Person(shared_site.app)
    table = host.start_table()
    fight = start(host, APE, SNAIL, table=table, **{"q-map": "jungle"})
    db = shared_site.app.extensions["database"]
    tv = open_page(shared_site, {"viewport": {"width": 1280, "height": 720}})
    tv.goto(f"/k/{link_to(db, Role.WATCH, table).token}")
    phone = open_page(shared_site)
    phone.goto(f"/k/{link_to(db, Role.JOIN, table).token}")
    phone.goto(fight.path)
    for page in (tv, phone):
        page.evaluate("addEventListener('shown', () => (document.body.dataset.shown = 'yes'))")
    fight.move("set-place", seat=0, value="A1")
    for page in (tv, phone):
        expect(figure(page, 0)).to_have_attribute("data-at", "A1")
        expect(page.locator("body")).to_have_attribute("data-shown", "yes")
        expect(page.locator(".scene")).to_be_in_viewport(ratio=1)
