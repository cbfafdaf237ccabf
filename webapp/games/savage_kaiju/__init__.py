"""Kaiju for Savage Worlds, as the rest of Stompsheet sees it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from webapp.core.game import Game
from webapp.core.looks import MOST_PLATES, Body, Features
from webapp.core.notation import Notation
from webapp.core.paper import Printables
from webapp.core.part import Part
from webapp.core.report import Budget, NamedRoll, Problem, Stat, Summary
from webapp.core.wording import texts_in
from webapp.core.words import slug
from webapp.games.savage_kaiju.document import MOTIVATIONS, ORIGINS, HouseRules, Kaiju
from webapp.games.savage_kaiju.rules import catalogue, editing
from webapp.games.savage_kaiju.rules.attacks import Attack, attack_from, attacks_of
from webapp.games.savage_kaiju.rules.build import Build, Taken
from webapp.games.savage_kaiju.rules.checks import problems_of
from webapp.games.savage_kaiju.rules.entries import Kind, Source
from webapp.games.savage_kaiju.rules.ledger import ledger_of
from webapp.games.savage_kaiju.rules.profile import ARMOR, BIGGEST, SMALLEST, profile_of, stats_of
from webapp.games.savage_kaiju.rules.rolls import rolls_of
from webapp.games.savage_kaiju.rules.surprise import invent_name, surprise
from webapp.games.savage_kaiju.rules.traits import ATTRIBUTES, TRAITS, Rank, label_of
from webapp.games.savage_kaiju.rules.words import CONTEXT, WORDED_FIELDS, worded
from webapp.i18n import _, lazy
from webapp.i18n.formats import joined, listed

if TYPE_CHECKING:
    from webapp.core.fight.referee import Referee

_IN_ATTACKS = ("fighting", "athletics")


class SavageKaiju(Game[Kaiju]):
    """Kaiju for Savage Worlds."""

    key = "savage-kaiju"
    title = "Kaiju for Savage Worlds"
    tagline = lazy("Be the monster, with exploding dice. Needs a game master and the core book.")
    crown = lazy("King of the Kaiju")
    document = Kaiju
    house_rules = HouseRules
    worded: ClassVar[Mapping[str, Collection[str]]] = {
        # Any other name in that file is a pick's, which is a key.
        "starters.json": ("notes", *(f"{slug(origin)}.name" for origin in ORIGINS)),
        "rules/catalogue.json": WORDED_FIELDS,
    }
    word_contexts: ClassVar[Mapping[str, str]] = {"rules/catalogue.json": CONTEXT}
    attack_example = editing.ATTACK_EXAMPLE
    attack_help = lazy("It rolls Shooting, or Fighting if it has Str in it, like “Bite Str+d8”.")

    def blank(self, name: str) -> Kaiju:
        return Kaiju(system=self.key, name=name)

    def surprise(self, random: Random) -> Kaiju:
        return surprise(self.blank(invent_name(random)), random)

    def invent_name(self, random: Random) -> str:
        return invent_name(random)

    def budgets(self, monster: Kaiju) -> Iterable[Budget]:
        return ledger_of(Build(monster)).budgets

    def derived(self, monster: Kaiju) -> Iterable[Stat]:
        return stats_of(Build(monster))

    def problems(self, monster: Kaiju) -> Iterable[Problem]:
        return problems_of(Build(monster))

    def rolls(self, monster: Kaiju) -> Iterable[NamedRoll]:
        return rolls_of(Build(monster))

    def features(self, monster: Kaiju) -> Features:
        build = Build(monster)
        profile = profile_of(build)
        return Features(
            wings=profile.flight > 0,
            plates=min(max(profile.armor - ARMOR, 0) // 2, MOST_PLATES),
            bulk=min(max((profile.size - SMALLEST) / (BIGGEST - SMALLEST), 0), 1),
            breath=next((each.entry.element for each in build.taken if each.entry.element), None),
            likely_body=Body.ROBOT if build.named("Construct") else None,
        )

    def summary(self, monster: Kaiju) -> Summary:
        build = Build(monster)
        limbs, stomp = attacks_of(build)["limbs"], attacks_of(build).get("stomp")
        in_attacks = _IN_ATTACKS if stomp else _IN_ATTACKS[:1]
        others = build.dice_text(skill for skill in build.skills if skill not in in_attacks)
        skills = (_("Skills"), f"{others}.")
        if stomp:
            skills = (f"{stomp.roll.label} {stomp.roll}", _("to Stomp. {skills}.", skills=others))
        rank = "" if build.rank is Rank.NOVICE else build.rank.label
        return Summary(
            kind=joined(filter(None, (worded("origin", monster.origin), rank))),
            scores=tuple((label_of(each), str(build.dice[each])) for each in ATTRIBUTES),
            abilities=(
                (f"{limbs.roll.label} {limbs.roll}", _("for {damage}.", damage=limbs.damage)),
                *_attack_lines(build, home_made=True),  # early, as no book has their dice
                skills,
                *_attack_lines(build, home_made=False),
                *_pick_lines(build),
            ),
        )

    def suggestions(self) -> Iterable[str]:
        traits = (*TRAITS, *(label_of(each).english for each in TRAITS))
        return (*ORIGINS, *MOTIVATIONS, *traits, *texts_in(catalogue.built_in()))

    def keywords(self, monster: Kaiju) -> Iterable[str]:
        yield from (monster.motivation, worded("motivation", monster.motivation))
        for taken in Build(monster).taken:
            entry = taken.entry
            yield from (taken.name, taken.choice, entry.family, entry.element, *entry.also)
            yield from (taken.title, taken.choice_label)

    def attacks(self, monster: Kaiju) -> Sequence[tuple[str, str]]:
        given = _attacks_by_pick(Build(monster))
        return [(each.label, f"{each.damage}. {each.to_hit}.") for _taken, each in given]

    def with_attack(self, monster: Kaiju, line: str) -> Kaiju:
        return editing.with_attack(monster, line)

    def without_attack(self, monster: Kaiju, index: int) -> Kaiju:
        taken, _attack = _attacks_by_pick(Build(monster))[index]
        return editing.drop(monster, taken.kind, taken.handle)

    def at_table(self, monster: Kaiju, house_rules: Part) -> Kaiju:
        assert isinstance(house_rules, HouseRules)
        return catalogue.at_table(monster, house_rules)

    def notices(self, monsters: Sequence[Kaiju]) -> Iterable[str]:
        reached = {Rank.after(monster.advances) for monster in monsters if not monster.npc}
        if len(reached) > 1:
            ranks = listed(rank.label for rank in Rank if rank in reached)
            yield _(
                "These kaiju are {ranks}. For a fair fight, give everyone the same Advances.",
                ranks=ranks,
            )

    def notation(self) -> Notation[Kaiju]:
        from webapp.games.savage_kaiju.text import NOTATION

        return NOTATION

    def printables(self) -> Printables[Kaiju]:
        from webapp.games.savage_kaiju.paper import PRINTABLES

        return PRINTABLES

    def referee(self) -> "type[Referee[Kaiju, Any]]":
        from webapp.games.savage_kaiju.fight import KaijuReferee

        return KaijuReferee


def _attacks_by_pick(build: Build) -> list[tuple[Taken, Attack]]:
    return [(each, attack) for each in build.taken if (attack := attack_from(each, build))]


def _attack_lines(build: Build, *, home_made: bool) -> Iterator[tuple[str, str]]:
    """The damage is in the label, which is all that a full roster shows."""
    for taken in {(each.kind, each.name): each for each in build.taken}.values():
        attack = attack_from(taken, build)
        if attack and home_made == (taken.entry.source is Source.HOME_MADE):
            to_hit = attack.to_hit if attack.ranged else _("by Fighting")
            if attack.damage.ap:
                to_hit = _("{dice}, AP {piercing}", dice=to_hit, piercing=attack.damage.ap)
            yield f"{attack.label} {attack.damage.roll}", f"{to_hit}."


def _pick_lines(build: Build) -> Iterator[tuple[str, str]]:
    """Without the attacks whose dice say all that there is to say."""
    for label, taken in (group for kind in Kind for group in build.grouped(kind)):
        has_own_words = taken.note or (taken.entry.source is Source.HOME_MADE and taken.text)
        if not taken.entry.damage or taken.effects or taken.choice or has_own_words:
            yield label, taken.text


GAME = SavageKaiju()
