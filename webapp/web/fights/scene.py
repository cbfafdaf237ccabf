"""A fight's map, ready for a page: what may be tapped on it, and what has just happened there."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from flask import url_for
from markupsafe import Markup, escape

from webapp.art.drawing.breath import jet_for
from webapp.art.drawing.scenery import THINGS
from webapp.art.maps import HEIGHT, MIDDLES, WIDTH
from webapp.core.fight import hexes
from webapp.core.fight.commentary import Line, Tone
from webapp.core.fight.maps import MAP, Act, Figure, MapView, Motion
from webapp.core.fight.questions import Choice, Option, Place, Spot
from webapp.core.fight.referee import ALONE
from webapp.core.fight.tracker import Fight, Tracker
from webapp.core.fight.view import Offer, View
from webapp.i18n import _, lazy, ngettext

# The middle of each place, in hundredths of the picture's width and height.
POINTS = tuple((round(100 * x / WIDTH, 2), round(100 * y / HEIGHT, 2)) for x, y in MIDDLES)

_BEATS_IN_A_STEP = 1_000  # more than any step has, so that a beat's number only ever grows
_LEFTWARDS = (2, 3, 4)
_WHOLE_GO = lazy("It takes your whole go.")


@dataclass(frozen=True)
class Aim:
    """What the acting fighter could do to one other, each with that fighter's option."""

    seat: int
    inches: int
    allowed: list[tuple[Offer, Option, Choice | None]]  # with any further choice that it needs
    barred: dict[str, list[str]]  # the labels of the rest, by the reason


@dataclass(frozen=True)
class Scene:
    """A map, in the fight that it belongs to."""

    fight: Fight
    view: View
    map: MapView

    @classmethod
    def of(cls, tracker: Tracker) -> "Scene | None":
        """Return a fight's scene, if it has a map."""
        view = tracker.view
        return cls(tracker.fight, view, view.map) if view and view.map else None

    @cached_property
    def figures(self) -> dict[int, Figure]:
        """Each seat's figure."""
        return {figure.seat: figure for figure in self.map.figures}

    @cached_property
    def ways(self) -> list[tuple[Offer, Place]]:
        """The offers that need just a place, such as the ways of moving, with their questions."""
        aimed = self.aimed_keys
        offers = [each for each in self.view.offers if not (each.why_not or each.key in aimed)]
        return [
            (offer, question)
            for offer in sorted(offers, key=lambda offer: offer.key not in self.map.ways)
            for question in offer.questions
            if isinstance(question, Place)
        ]

    @cached_property
    def aims(self) -> list[Aim]:
        """The figures that an offer may be aimed at, foes first and then the nearest."""
        if (me := self.figures.get(-1 if self.view.acting is None else self.view.acting)) is None:
            return []
        aims: dict[int, Aim] = {}
        for offer, option in _targets(self.view.offers):
            if option.seat not in self.figures:
                continue
            inches = hexes.inches_from(me.place)[self.figures[option.seat].place]
            aim = aims.setdefault(option.seat, Aim(option.seat, inches, [], {}))
            if not (why_not := option.why_not or offer.why_not):
                aim.allowed.append((offer, option, _further_choice(offer)))
            elif not offer.rare:
                aim.barred.setdefault(why_not, []).append(offer.label)
        return sorted(aims.values(), key=lambda aim: (self._is_ally(aim.seat), aim.inches))

    @property
    def aimed_keys(self) -> set[str]:
        """The keys of the offers that tapping a figure leads to."""
        return {offer.key for offer, _option in _targets(self.view.offers)} if self.aims else set()

    @property
    def anywhere(self) -> Place:
        """The question of where the table would like to put a figure."""
        taken = {figure.place for figure in self.map.figures}
        return Place("value", _("Where?"), {at: Spot() for at in hexes.PLACES if at not in taken})

    def faces_left(self, figure: Figure) -> bool:
        """Say whether a figure's picture, which looks to the right, should be turned round."""
        return figure.facing in _LEFTWARDS

    def ground_at(self, place: int) -> str:
        """Return what a place's ground is called."""
        land = self.map.land
        return next(each.label for each in land.legend if each.key == land.terrain[place])

    def radios(self, question: Place) -> Markup:
        """Return a radio button for each place. There are hundreds, so no template makes them.

        They are grouped by their warnings. For whoever hears them one by one, the safe ones come
        first, and the nearest to a foe first among those.
        """
        groups = defaultdict(list)
        for place, spot in question.spots.items():
            groups[bool(spot.danger), spot.far, spot.danger].append((self._labelled[place], place))
        start, html = f'<input type=radio name="q-{escape(question.key)}" value=', []
        for (is_dangerous, is_far, danger), places in sorted(groups.items()):
            warning = f"{danger} {_WHOLE_GO if is_far else ''}".strip()
            style = ("far " if is_far else "") + ("danger" if is_dangerous else "")
            html.append(f'<div role="group" class="{style}" aria-label="{escape(warning)}">')
            html += (
                f'{start}{hexes.NAMES[place]} aria-label="{label}">'
                for (_inches, label), place in sorted(places)
            )
            html.append("</div>")
        return Markup("".join(html))

    def show(self, *, with_words: bool = True) -> dict[str, Any]:
        """Return what the last tap did, for map-show.js to play beat by beat."""
        fight = self.fight
        steps = [each.step for each in fight.played if each.tap == fight.last_tap]
        told = [(step.number, step.lines, step.motions) for step in steps]
        if fight.pending:
            told.append(
                (fight.played[-1].step.number + 1, fight.pending.lines, fight.pending.motions)
            )
        beats = [
            {"number": number * _BEATS_IN_A_STEP + index, **beat}
            for number, lines, motions in told
            for index, beat in enumerate(_beats(lines if with_words else (), motions))
        ]
        upto = beats[-1]["number"] if beats else told[-1][0] * _BEATS_IN_A_STEP - 1
        return {"upto": upto, "beats": beats}

    @cached_property
    def _labelled(self) -> list[tuple[int, str]]:
        """For each place, the inches to the nearest foe, and what to call it, as HTML."""
        fighters, land = self.view.fighters, self.map.land
        foes = [
            (fighters[seat].name, hexes.inches_from(figure.place))
            for seat, figure in self.figures.items()
            if not (fighters[seat].out or self._is_ally(seat))
        ]
        # Ground that does nothing goes without saying.
        grounds = {it.key: f" {escape(it.label)}." if it.meaning else "" for it in land.legend}
        labelled, nearness = [], cache(_nearness)
        for place, name in enumerate(hexes.NAMES):
            inches, foe = min([(each[place], foe) for foe, each in foes], default=(0, ""))
            near = f" {nearness(inches, foe)}" if foe else ""
            labelled.append((inches, f"{name}.{grounds[land.terrain[place]]}{near}"))
        return labelled

    def _is_ally(self, seat: int) -> bool:
        acting, fighters = self.view.acting, self.view.fighters
        return acting is not None and (
            seat == acting or fighters[seat].side == fighters[acting].side != ALONE
        )


def has_map(tracker: Tracker) -> bool:
    """Say whether a fight has a map, or will have one once its first dice are rolled."""
    if tracker.view:
        return tracker.view.map is not None
    return bool(tracker.fight.pending and tracker.fight.pending.move.answers.get(MAP))


def _nearness(inches: int, foe: str) -> str:
    """How far a place is from a foe, as HTML."""
    if inches == 1:
        return escape(_("Next to {name}.", name=foe))
    return escape(
        ngettext("{count} inch from {name}.", "{count} inches from {name}.", inches, name=foe)
    )


def _targets(offers: Iterable[Offer]) -> Iterator[tuple[Offer, Option]]:
    for offer in offers:
        for question in offer.questions:
            if isinstance(question, Choice) and question.key == "target":
                yield from ((offer, option) for option in question.options)


def _further_choice(offer: Offer) -> Choice | None:
    choices = (each for each in offer.questions if isinstance(each, Choice) and not each.rare)
    return next((each for each in choices if each.key != "target"), None)


def _beats(lines: Sequence[Line], motions: Sequence[Motion]) -> Iterator[dict[str, Any]]:
    """Each motion comes with the lines that were said since the one before."""
    said = 0
    for motion in motions:
        beat = {
            "act": motion.act,
            "seat": motion.seat,
            "path": [POINTS[place] for place in motion.path],
            "what": motion.what if motion.act is Act.HAZARD else "",
            "picture": _picture_of(motion),
            "amount": motion.amount,
            "missed": motion.missed,
            "say": _caption(lines[said : motion.line]),
        }
        yield {key: value for key, value in beat.items() if value or key == "seat"}
        said = motion.line
    if rest := _caption(lines[said:]):
        yield {"say": rest}


def _caption(lines: Iterable[Line]) -> str:
    return " ".join(line.text for line in lines if line.tone is not Tone.ROUND)


def _picture_of(motion: Motion) -> str:
    if motion.act is Act.SHOOT:
        return url_for("maps.piece", name=jet_for(motion.what))
    return url_for("maps.piece", name=motion.what) if motion.what in THINGS else ""
