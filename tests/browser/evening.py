"""The steps of an evening in any game, with the host on a laptop and a player on a phone."""

from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, arrive, assert_accessible, button


def link(page, name):
    return page.get_by_role("link", name=name)


class Evening:
    """A table where wounds carry over, and to which Mia has brought a starter."""

    def __init__(self, site, open_page, game, starter):
        self.host, self.player = host, player = open_page(site, DESKTOP), open_page(site)
        host.goto(f"/tables?system={game}")
        button(host, "Start the table").click()
        player.goto(f"/k/{host.locator('#join-code').text_content()}")
        player.get_by_label("first name or nickname").fill("Mia")
        button(player, "Pick a starter").tap()
        player.get_by_role("button", name=starter).tap()
        link(player, "Back to the table").tap()
        link(host, "Game master’s screen").click()
        expect(link(host, "Prepare an encounter")).to_be_visible()
        self.screen = host.url
        link(host, "Let wounds carry over").click()
        button(host, "Let wounds carry over").click()
        expect(button(host, "Let wounds carry over")).to_have_count(0)

    def build_villain(self, name):
        """Leaves the host on the wizard's second step. The villain is hidden."""
        self.villain = name
        self.host.goto(self.screen)
        button(self.host, "Build a villain").click()
        self.host.get_by_label("Name", exact=True).fill(name)
        first_step = self.host.url
        self.host.get_by_role("button", name="Next:").click()
        expect(self.host).not_to_have_url(first_step)

    def prepare(self):
        """Leaves the host on the new encounter's page, to set its scene."""
        self.host.goto(self.screen)
        link(self.host, "Prepare an encounter").click()
        self.host.get_by_role("button", name=f"Add {self.villain}").click()
        button(self.host, "Save").click()
        expect(button(self.host, "Keep it for later")).to_be_visible()

    def reveal(self):
        self.host.goto(self.screen)
        self.player.reload()
        expect(self.player.locator("main")).not_to_contain_text(self.villain)
        self.host.get_by_role("button", name=f"Reveal {self.villain}").click()
        expect(self.player.locator("main")).to_contain_text(self.villain)

    def start(self):
        """Start the encounter, and bring the player to it."""
        self.host.goto(self.screen)
        self.host.get_by_role("button", name=f"Start {self.villain}").click()
        arrive(self.host.locator("#prompt"))
        self.player.goto(self.host.url)

    def catch_up(self):
        """Wait until both pages show the same moment. Either may be the one that is behind."""
        clocks = [page.locator("#clock") for page in (self.host, self.player)]
        seen = (each.get_attribute("data-follow") for each in clocks)
        latest = max(seen, key=lambda address: int(address.rpartition("=")[2]))
        for clock in clocks:
            expect(clock).to_have_attribute("data-follow", latest)

    def rest(self, how, news):
        """From the end of a fight."""
        link(self.host, "Wounds and rest").click()
        self.host.get_by_role("button", name=how).click()
        expect(self.host.locator("main")).to_contain_text(news)
        assert_accessible(self.host)
