"""The yetis' wizard."""

from wtforms import Form

from tests.sixth_game.yetis import GAME
from tests.sixth_game.yetis.document import Yeti
from webapp.i18n import lazy
from webapp.web.forms import Needed
from webapp.web.game_pages import GamePages
from webapp.web.wizard.steps import LOOKS, REVIEW, Step


class YetiForm(Form):
    """Its fields are named as the document's are."""

    name = Needed(lazy("Name"))
    arm = Needed(lazy("Arm"))
    fur = Needed(lazy("Fur"))


class Build(Step[Yeti]):
    """The one step of its own."""

    slug = "build"
    title = lazy("Build")
    heading = lazy("Who lives on the mountain?")
    template = "games/yetis/build.html"
    form = YetiForm
    covers = ("name", "arm", "fur")


PAGES = GamePages(GAME, (Build(), LOOKS, REVIEW))
