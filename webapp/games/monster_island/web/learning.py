"""How to play: a few illustrated screens, and behind them the reference."""

from dataclasses import dataclass

from flask import Blueprint, abort, render_template

from webapp.games.monster_island import GAME
from webapp.games.monster_island.rules.actions import Action, Contender
from webapp.games.monster_island.rules.attack import Attack, Wound, wound
from webapp.games.monster_island.web.reference import reference
from webapp.i18n import lazy

blueprint = Blueprint("island_learning", __name__, url_prefix="/learn")

# Each screen's heading, in order. Its slug also names its macro in the template.
SCREENS = {
    "why": lazy("One island. One crown."),
    "life": lazy("Knock them out!"),
    "move": lazy("First, move"),
    "hit": lazy("Then roll to hit"),
    "damage": lazy("Make it hurt"),
    "powers": lazy("Use your powers"),
    "ready": lazy("Your turn!"),
}
_HERO, _FOE = "fire-lizard", "ape"
_TO_HIT_FACES, _DAMAGE_FACES = (4, 5, 3), (5, 3, 6, 2)


@dataclass(frozen=True)
class Example:
    """One Strike, which the screens follow from the first step to the Life that it costs."""

    attack: Attack
    to_hit: tuple[int, ...]
    damage: tuple[int, ...]

    @property
    def total(self) -> int:
        """The roll to hit, with all that is added to it."""
        return sum(self.to_hit) + self.attack.modifier

    @property
    def wound(self) -> Wound:
        """What the damage does to the foe."""
        target = self.attack.target
        return wound(target, target.profile.life, sum(self.damage))


@blueprint.get("", defaults={"slug": "why"})
@blueprint.get("/<slug>")
def screen(slug: str) -> str:
    """Show one screen of the lesson."""
    if slug not in SCREENS:
        abort(404)
    starters = {starter.key: starter.monster for starter in GAME.starters}
    hero, foe = Contender(starters[_HERO]), Contender(starters[_FOE])
    strike = Attack(hero, foe, hero.maneuvers[Action.STRIKE])
    return render_template(
        "games/monster_island/learn/screen.html",
        game=GAME,
        screens=SCREENS,
        slug=slug,
        starters=starters,
        cast={"hero": _HERO, "foe": _FOE},
        example=Example(strike, _TO_HIT_FACES, _DAMAGE_FACES),
        reference=reference(),
    )


@blueprint.get("/words")
def words() -> str:
    """Show what every word means."""
    return render_template("pages/reference.html", game=GAME, reference=reference())
