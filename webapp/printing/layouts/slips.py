"""Match slips: who is in a fight, their power-ups and their Life, for playing it on paper."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from webapp.art.picture import Picture, picture_of
from webapp.core.document import Monster
from webapp.core.fight.handicaps import Handicap, handicap_in
from webapp.core.fight.questions import Answers
from webapp.core.fight.referee import ALONE
from webapp.core.fight.ring import Ring
from webapp.core.fight.view import Gauge
from webapp.games.registry import game_of_all, report_on
from webapp.i18n import _
from webapp.printing.markup import Section, page
from webapp.printing.options import PrintOptions

Match = tuple[Sequence[Monster], Answers]  # a line-up, and the answers that it starts with

BOXES_IN_A_ROW, MOST_BOXES = 25, 200
_MOST_KEPT_TOGETHER = 4  # a longer slip might not fit on any page


@dataclass(frozen=True)
class Corner:
    """One monster's part of a slip."""

    name: str
    player: str
    picture: Picture
    side: str  # empty for one on its own
    note: str
    legal: bool
    handicap: Handicap
    gauge: Gauge | None  # to tick off. A monster with several keeps them on its own sheet.

    @property
    def rows(self) -> list[range]:
        """The numbers of its boxes, counting down. A gauge with too many has none."""
        total = self.gauge.value if self.gauge and self.gauge.value <= MOST_BOXES else 0
        return [range(n, max(0, n - BOXES_IN_A_ROW), -1) for n in range(total, 0, -BOXES_IN_A_ROW)]


def sections(
    matches: Sequence[Match], where: str, day: str, options: PrintOptions
) -> Iterator[Section]:
    """Yield the slips, one below another, to be cut apart."""
    yield page(
        _("Match slips"),
        "print/slips.html",
        options,
        ("print/slips.css",),
        slips=[list(_corners(*match, options)) for match in matches],
        where=where,
        day=day,
        boxes_in_a_row=BOXES_IN_A_ROW,
        most_kept_together=_MOST_KEPT_TOGETHER,
    )


def _corners(
    monsters: Sequence[Monster], answers: Answers, options: PrintOptions
) -> Iterator[Corner]:
    ring = Ring(game_of_all(monsters), monsters, seed=0)
    start = ring.start(answers)
    view = ring.view(start)
    sides = {each.value: each.label for each in view.sides if each.value != ALONE}
    for seat, (monster, fighter) in enumerate(zip(monsters, view.fighters, strict=False)):
        bars = [gauge for gauge in fighter.gauges if gauge.bar and gauge.value]
        yield Corner(
            fighter.name,
            monster.player,
            picture_of(monster, options.ink),
            sides.get(fighter.side, ""),
            fighter.note,
            report_on(monster).legal,
            handicap_in(start.move.answers, seat),
            bars[0] if len(bars) == 1 else None,
        )
