"""Starts and plays a fight of any game in a browser, as a person would."""

from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.chromium import arrive


def start_fight(page, refs, real_dice=False, **answers):
    """`answers` are those of the game's set-up, by their questions' keys."""
    query = {"monster": refs, "dice": "real" if real_dice else "screen"}
    query |= {f"q-{key}": answer for key, answer in answers.items()}
    page.goto(f"/fights?{urlencode(query, doseq=True)}")
    page.get_by_role("button", name="Fight!").click()
    arrive(page.locator("#prompt"))


def tap(page, button):
    """Press a button that changes the fight, and wait until the page shows the change."""
    before = page.locator("#clock").get_attribute("data-follow")
    button.click()
    expect(page.locator("#clock")).not_to_have_attribute("data-follow", before)


def offers(page):
    """The keys of the offers that are allowed now, the usual ones first."""
    return page.locator("[data-offer]").evaluate_all("all => all.map(each => each.dataset.offer)")


def play(page, key=None, **answers):
    """Take an offer, or else the first one. A choice is answered by its option's value."""
    offer = page.locator(f'[data-offer="{key or offers(page)[0]}"]')
    if not offer.is_visible():
        page.locator("#moves .fold:has([data-offer]) > summary").click()
    if offer.evaluate("offer => offer.tagName") == "BUTTON":
        return tap(page, offer)
    offer.click()
    sheet = page.locator("#moves [open] > .sheet")
    for question, answer in answers.items():
        _answer(sheet, question, answer)
    return tap(page, sheet.get_by_role("button", name="Go!"))


def type_roll(page, *numbers):
    """Give real dice: a total, each die of a roll where single dice matter, or a card's name."""
    moves = page.locator("#moves")
    if moves.locator(".keypad").count():
        return tap(page, moves.locator(f'[name=roll][value="{numbers[0]}"]'))
    if moves.locator("select").count():
        moves.locator("select").select_option(numbers[0])
    else:
        for box, number in zip(moves.locator("input[name=roll]").all(), numbers, strict=True):
            box.fill(str(number))
    return tap(page, moves.get_by_role("button", name="OK"))


def set_gauge(page, seat, label, value):
    """Overrule a number. Its label starts with its group, if it has one."""
    fighter = page.locator(f"#fighter-{seat}")
    fighter.locator("summary").first.click()
    fighter.get_by_label(label, exact=True).fill(str(value))
    tap(page, fighter.get_by_role("button", name=f"Set {label}", exact=True))


def undo(page):
    tap(page, page.get_by_role("button", name="Undo"))


def _answer(sheet, question, answer):
    fields = sheet.locator(f'[name="q-{question}"]:not([type=hidden])')
    if not fields.first.is_visible():
        sheet.get_by_text("More choices").click()
    kind = fields.first.get_attribute("type")
    if kind == "radio":
        fields.and_(sheet.locator(f'[value="{answer}"]')).check()
    elif kind == "checkbox":
        fields.set_checked(answer)
    else:
        fields.fill(str(answer))
