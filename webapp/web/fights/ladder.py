"""Playing alone: the ladder of foes, the guided first fight, and the prize for a win."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from webapp.art.picture import picture_of
from webapp.core.document import Monster
from webapp.core.fight.ladder import FOE, HERO, Ladder, Rung
from webapp.core.fight.referee import distinct_names
from webapp.core.fight.tracker import Fight
from webapp.core.game import Game
from webapp.errors import Refusal
from webapp.games.registry import DEFAULT_GAME, game_named
from webapp.i18n import _
from webapp.printing.layouts.prizes import Win, certificate
from webapp.storage.fights import add_fight, ladder_fights, line_up_of, monster_ids_in, monster_in
from webapp.web import saving
from webapp.web.access import db, open_monster, saved_id, starter_ref, visitor
from webapp.web.choices import with_photos
from webapp.web.downloads import shown_picture
from webapp.web.fights import line_up
from webapp.web.fights.access import open_fight
from webapp.web.fights.coaching import counts_as_win
from webapp.web.game_pages import pages_of
from webapp.web.guards import rates
from webapp.web.printouts import day_of, send_printout


@dataclass(frozen=True)
class Climb:
    """How far the visitor has come, by their fights. Deleting one takes nothing away."""

    game: Game[Any]
    ladder: Ladder[Any]
    fights: list[Fight]  # the latest played first

    @classmethod
    def of_visitor(cls) -> "Climb":
        """Return the visitor's, in the game that the home page leads to."""
        game = game_named(DEFAULT_GAME)
        ladder = pages_of(game).ladder or abort(404)
        return cls(game, ladder, ladder_fights(db(), visitor().collection, game.key))

    @cached_property
    def wins(self) -> dict[str, Fight]:
        """The latest win on each rung that has one, and in the lesson, by its key."""
        wins: dict[str, Fight] = {}
        for fight in self.fights:
            with suppress(Refusal):  # its record is damaged
                if fight.rung not in wins and counts_as_win(fight):
                    wins[fight.rung] = fight
        return wins

    @property
    def next(self) -> Rung | None:
        """The lowest rung that is still to win, or None for whoever holds the crown."""
        return next((each for each in self.ladder.rungs if each.key not in self.wins), None)

    def is_open(self, rung: Rung) -> bool:
        """Say whether a rung may be fought for, or fought for again."""
        return rung in (self.ladder.lesson, self.next) or rung.key in self.wins

    def losses_on(self, rung: Rung) -> int:
        """Count the fights that have ended on a rung which is still to win."""
        if rung.key in self.wins or rung is self.ladder.lesson:
            return 0
        return sum(each.rung == rung.key and not each.running for each in self.fights)

    def unfinished(self, rung: Rung) -> Fight | None:
        """Return the latest fight on a rung, if it is still going on."""
        latest = next((each for each in self.fights if each.rung == rung.key), None)
        return latest if latest and latest.running and not latest.deleted else None

    def wants_coach(self, rung: Rung) -> bool:
        """A coach who was sent away on the ladder stays away, but always gives the lesson."""
        climbed = (each.coached for each in self.fights if each.rung != self.ladder.lesson.key)
        return rung is self.ladder.lesson or next(climbed, True)

    def hero(self) -> tuple[str, Monster]:
        """Return the ref and the monster that the request names, or else the likeliest."""
        ref = request.values.get("monster") or self._usual_hero()
        return ref, self.game.own(open_monster(ref), "monster")

    def _usual_hero(self) -> str:
        """Whichever was touched last: a monster of their own, or their latest fight's hero."""
        own = visitor().monsters(system=self.game.key, limit=1)
        latest = self.fights[0] if self.fights else None
        if latest and not (own and own[0].changed_at > latest.changed_at):
            with suppress(NotFound, Refusal):
                if ref := monster_ids_in(db(), latest.id)[HERO]:
                    open_monster(ref)
                    return ref
                hero = line_up_of(db(), latest.id)[HERO]
                for starter in self.game.starters:
                    if starter.monster.looks == hero.looks:
                        return starter_ref(self.game.key, starter.key)
        return own[0].id if own else starter_ref(self.game.key, self.game.mascot.key)


blueprint = Blueprint("ladder", __name__, url_prefix="/play")


@blueprint.get("")
def index() -> str:
    """Show the next foe, and the whole ladder."""
    climb = Climb.of_visitor()
    asked = climb.ladder.rung(request.args.get("rung", ""))
    if asked and asked in climb.ladder.rungs and climb.is_open(asked):
        return _page("index", climb, asked)
    return _page("index", climb, climb.next or climb.ladder.rungs[-1])


@blueprint.get("/first")
def first() -> str:
    """Ask where to have the first lesson."""
    climb = Climb.of_visitor()
    return _page("first", climb, climb.ladder.lesson)


@blueprint.get("/first/table")
def table() -> str:
    """Say what to fetch for the lesson on a real table, and where to put it."""
    climb = Climb.of_visitor()
    return _page("table", climb, climb.ladder.lesson)


@blueprint.get("/monsters")
def monsters() -> str:
    """Offer the monsters to play as."""
    climb = Climb.of_visitor()
    rung = climb.ladder.rung(request.args.get("rung", "")) or climb.ladder.rungs[0]
    return _page("monsters", climb, rung, shelves=line_up.shelves_for(climb.game, None))


@blueprint.post("")
def start() -> ResponseReturnValue:
    """Start the fight for a rung, or the lesson."""
    climb = Climb.of_visitor()
    rung = climb.ladder.rung(request.form.get("rung", ""))
    if not (rung and climb.is_open(rung)):
        raise Refusal(_("That foe is higher up. Beat the ones below first!"), "rung")
    [(ref, hero)] = with_photos([climb.hero()])
    at_table = rung is climb.ladder.lesson and request.form.get("dice") == "real"
    bout = climb.ladder.bout(rung, hero, on_map=not at_table, losses=climb.losses_on(rung))
    fight = Fight(
        id=saving.ids_from_ticket()[0],
        game=climb.game,
        collection=visitor().collection,
        table_id=None,
        title=" vs ".join(distinct_names([hero, bout.foe])),
        seats=2,
        seed=line_up.new_seed(),
        real_dice=at_table,
        rung=rung.key,
        coached=climb.wants_coach(rung),
    )
    saving.check_fights(db(), fight.collection, [hero, bout.foe])
    rates.spend(rates.NEW_THINGS)
    begun = climb.ladder.begin(fight, hero, bout)
    add_fight(db(), begun, [hero, bout.foe], [saved_id(ref), None])
    return redirect(url_for("ringside.show", fight_id=fight.id), 303)


@blueprint.get("/foes/<key>")
def picture(key: str) -> ResponseReturnValue:
    """Send a foe's picture."""
    game = game_named(DEFAULT_GAME)
    if not ((ladder := pages_of(game).ladder) and (rung := ladder.rung(key))):
        abort(404)
    image = picture_of(ladder.bout(rung, game.mascot.monster).foe)
    return shown_picture(image.data, image.media_type)


@blueprint.get("/<fight_id>/certificate.pdf")
def prize(fight_id: str) -> ResponseReturnValue:
    """Send the certificate that a win has earned."""
    fight = open_fight(fight_id, deleted=True)
    ladder = pages_of(fight.game).ladder
    if not (ladder and (rung := ladder.rung(fight.rung)) and counts_as_win(fight)):
        abort(404, _("Win this fight to earn its certificate."))
    win = Win(
        title=str(rung.prize),
        hero=monster_in(db(), fight.id, HERO),
        foe=monster_in(db(), fight.id, FOE),
        height=ladder.rungs.index(rung) + 1 if rung in ladder.rungs else 0,
        top=len(ladder.rungs),
        day=day_of(fight.changed_at),
    )
    return send_printout(win.title, partial(certificate, win))


def _page(name: str, climb: Climb, rung: Rung, **more: object) -> str:
    ref, hero = climb.hero()
    context = {"climb": climb, "rung": rung, "ref": ref, "hero": hero}
    return render_template(f"pages/ladder/{name}.html", **context, **more)
