"""What a game adds to the site: its wizard, its house rules, and any pages of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, cast

from flask import Blueprint, current_app
from wtforms import Form

from webapp.core.document import M
from webapp.core.fight.ladder import Ladder
from webapp.core.game import Game
from webapp.web.reference import Reference
from webapp.web.wizard.steps import NpcStep, Step


@dataclass(frozen=True)
class GamePages(Generic[M]):
    """`dossier` and the extras are templates, which are given `own.facts(monster)` to show."""

    game: Game[M]
    steps: tuple[Step[Any], ...]
    house_rules_form: type[Form] = Form
    blueprints: tuple[Blueprint, ...] = ()
    lessons: str = ""  # the endpoint of its "How to play"
    reference: Callable[[], Reference] | None = None  # what its words mean
    ladder: Ladder[M] | None = None  # its first lesson and its foes, for playing alone
    facts: Callable[[M], object] = lambda monster: None
    dossier: str = ""  # on a monster's page
    review_extras: str = ""  # on the wizard's last step
    dice_extras: str = ""  # on the dice page
    table_extras: str = ""  # on a table's page
    worksheet_entry: str = ""  # the endpoint of its form for a filled worksheet

    def steps_for(self, monster: M) -> tuple[Step[Any], ...]:
        """Return the steps of one monster's wizard. An NPC has one more."""
        return self._npc_steps if monster.npc else self.steps

    @cached_property
    def house_rule_labels(self) -> dict[str, str]:
        """What its form calls each house rule."""
        return {field.name: cast(str, field.label.text) for field in self.house_rules_form()}

    @cached_property
    def _npc_steps(self) -> tuple[Step[Any], ...]:
        first, *others = self.steps
        has_use = self.game.document.givable or self.game.attack_example
        return (first, NpcStep(self.game.document.givable), *others) if has_use else self.steps


def pages_of(game: Game[M]) -> GamePages[M]:
    """Return what a game adds to this site."""
    pages: GamePages[M] = current_app.extensions["games"][game.key]
    return pages
