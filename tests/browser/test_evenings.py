"""An evening of Into the Odd, GSS and The Island: prepare, reveal, fight, rest and fight again."""

from playwright.sync_api import expect

from tests.browser.chromium import assert_accessible, button
from tests.browser.evening import Evening
from tests.browser.fighting import offers, play, set_gauge, tap


def arm(evening, name, attack):
    evening.build_villain(name)
    evening.host.get_by_label("Add an attack").fill(attack)
    button(evening.host, "Add").click()
    expect(evening.host.locator("#its-attacks")).to_contain_text(attack.split()[0])
    evening.prepare()


def put_in(host, offer, news, **fields):
    form = host.locator(f"#offer-{offer}")
    form.locator("summary").first.click()
    for key, value in fields.items():
        form.locator(f'[name="q-{key}"]').fill(value)
    button(form, "Put it in").click()
    expect(host.locator("#scene")).to_contain_text(news)


def leave_to_computer(host, seat):
    fighter = host.locator(f"#fighter-{seat}")
    fighter.locator("summary").first.click()
    tap(host, button(fighter, "Leave it to the computer"))


def test_an_evening_of_titans(shared_site, open_page):
    evening = Evening(shared_site, open_page, "odd-titans", "Tugboat Major")
    host, player = evening.host, evening.player
    arm(evening, "Brinemaw", "Spit d4")
    put_in(host, "character", "Ada joins", creature="Ada", hp="40", attacks="Harpoon d8")
    put_in(host, "detachment", "Tank 1 and Tank 2 join", creatures="2", hp="40", attacks="Gun d4")
    evening.reveal()
    evening.start()

    expect(player.locator("#prompt")).to_have_text("Ada's go!")
    assert "detachment" not in offers(player)
    assert_accessible(player)
    play(player, "attack-0", target="0-heart")
    expect(host.locator("main")).to_contain_text("Ada attacks with Harpoon!")
    evening.catch_up()
    leave_to_computer(host, 0)
    evening.catch_up()
    play(player, "all-attack")
    expect(host.locator("main")).to_contain_text("Brinemaw leads with its")
    expect(player.locator("#prompt")).to_contain_text("Tugboat Major, which unit")
    evening.catch_up()
    set_gauge(host, 1, "Heart HP", 3)
    set_gauge(host, 1, "Heart STR", 15)
    set_gauge(host, 0, "Head STR", 0)
    expect(player.locator("#moves")).to_contain_text("Tugboat Major and Ada win!")

    evening.rest("A turn in water", "Tugboat Major rests, and gets all its HP back in its Heart.")
    evening.start()
    expect(player.locator("main")).to_contain_text(
        "Tugboat Major is still hurt. Heart STR lost: 3."
    )
    play(host, "stop")
    expect(player.locator("#moves")).to_contain_text("It's a draw!")


def test_an_evening_of_gss(shared_site, open_page):
    evening = Evening(shared_site, open_page, "gss", "Grandmother Cinder")
    host, player = evening.host, evening.player
    arm(evening, "Bog Hag", "Claws 1d4")
    put_in(host, "party", "Ada: defense 12", name1="Ada", defense1="12", name2="Bo")
    put_in(host, "add-threat", "Look out: Rising tide!", threat="Rising tide", damage="5")
    evening.reveal()
    evening.start()

    expect(player.locator("#glance")).to_contain_text("Bog Hag: T2 beast; HP 20, Def 10")
    expect(player.locator("#clock h1")).to_contain_text("Bog Hag vs Grandmother Cinder")
    assert offers(player) == []
    play(host, "use:1:0")
    expect(player.locator("#news")).to_contain_text("Bog Hag is knocked over!")
    assert "flee" not in offers(host)
    assert_accessible(host)
    assert_accessible(player)
    play(host, "get-up")
    play(host, "threat:0")
    expect(player.locator("main")).to_contain_text("Bo takes 5.")
    play(host, "hit", target=0, damage=16)
    play(host, "flee")
    expect(player.locator("#moves")).to_contain_text("The heroes win!")

    evening.rest("A night's rest", "Bog Hag gets 10 health back, and now has 15.")
    evening.start()
    expect(player.locator("main")).to_contain_text("Bog Hag is still hurt. Health lost: 5.")
    play(host, "retreat")
    expect(player.locator("#moves")).to_contain_text("The heroes run")


def test_an_evening_on_the_island(shared_site, open_page):
    evening = Evening(shared_site, open_page, "the-island", "Skipper Tarbucket")
    host, player = evening.host, evening.player
    arm(evening, "Reef Ghoul", "Nip 1d2")
    evening.reveal()
    evening.start()

    leave_to_computer(host, 0)
    if button(host, "Let the computer play").count():
        tap(host, button(host, "Let the computer play"))
    evening.catch_up()
    expect(player.locator("#prompt")).to_have_text("Skipper Tarbucket's go!")
    assert_accessible(player)
    play(player, "attack-2")
    expect(player.locator("#clock h1")).to_contain_text("Round 2")
    evening.catch_up()
    set_gauge(host, 1, "Life", 10)
    set_gauge(host, 0, "Life", -1)
    expect(player.locator("#moves")).to_contain_text("Skipper Tarbucket wins!")

    evening.rest("A night's sleep", "Skipper Tarbucket gets 4 Life back.")
    evening.start()
    expect(player.locator("main")).to_contain_text(
        "Skipper Tarbucket is still hurt. Life lost: 10."
    )
    if "flee" not in offers(player):
        play(host, "wait")
        evening.catch_up()
    play(player, "flee")
    expect(host.locator("#moves")).to_contain_text("Reef Ghoul wins!")
