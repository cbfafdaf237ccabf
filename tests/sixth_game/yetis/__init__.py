"""Snowball Yetis, as the rest of Stompsheet sees it."""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING, Any

from tests.sixth_game.yetis.document import POINTS, Yeti
from webapp.core.game import Game
from webapp.core.looks import Body, Features
from webapp.core.paper import Printables
from webapp.core.report import Budget, NamedRoll, Problem, Severity, Stat, Summary
from webapp.i18n import _, lazy

if TYPE_CHECKING:
    from webapp.core.fight.referee import Referee


class Yetis(Game[Yeti]):
    """The last one who is still warm wins."""

    key = "yetis"
    title = "Snowball Yetis"
    tagline = lazy("Throw snowballs until everyone else goes indoors.")
    document = Yeti

    def blank(self, name: str) -> Yeti:
        return Yeti(system=self.key, name=name)

    def invent_name(self, random: Random) -> str:
        return random.choice(("Frost", "Slush", "Drift")) + random.choice(("paw", "nose", "beard"))

    def surprise(self, random: Random) -> Yeti:
        arm = random.randint(1, POINTS - 1)
        return self.blank(self.invent_name(random)).changed(arm=arm, fur=POINTS - arm)

    def budgets(self, monster: Yeti) -> Iterator[Budget]:
        yield Budget("points", _("Points"), POINTS, monster.arm + monster.fur)

    def derived(self, monster: Yeti) -> Iterator[Stat]:
        yield Stat("warmth", _("Warmth"), monster.warmth, meaning=_("At 0, it goes indoors."))
        yield Stat("throw", _("Throw"), monster.throw, meaning=_("The Warmth that it takes."))

    def problems(self, monster: Yeti) -> Iterator[Problem]:
        if monster.arm + monster.fur > POINTS:
            message = _("Arm and Fur may add up to {most}. Lower one.", most=POINTS)
            yield Problem(Severity.ERROR, "arm", message)

    def rolls(self, monster: Yeti) -> Iterator[NamedRoll]:
        yield NamedRoll(_("Snowballs"), _("Throw"), monster.throw)

    def summary(self, monster: Yeti) -> Summary:
        return Summary(_("Yeti"), ((_("Arm"), str(monster.arm)), (_("Fur"), str(monster.fur))), ())

    def features(self, monster: Yeti) -> Features:
        return Features(bulk=min(monster.fur / POINTS, 1), likely_body=Body.APE)

    def printables(self) -> Printables[Yeti]:
        return Printables("games/yetis/sheet.html", lambda yeti: yeti.warmth, lambda: 40)

    def referee(self) -> "type[Referee[Yeti, Any]]":
        from tests.sixth_game.yetis.fight import YetiReferee

        return YetiReferee


GAME = Yetis()
