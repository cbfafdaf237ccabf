"""GSS's referee: the set-up, the ending and the scoreboard."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from webapp.core.fight.commentary import Phrase, Phrasebook
from webapp.core.fight.moves import Move
from webapp.core.fight.questions import Answers, Number, Question, read_answers
from webapp.core.fight.view import Condition, Ending, Fighter, Gauge, Offer, Turn, View
from webapp.games.gss.document import MOST_DICE, STAT_LABELS, Role
from webapp.games.gss.fight import effects, threats
from webapp.games.gss.fight.damage import MOST_DAMAGE, MOST_MINIONS, resize, set_damage, set_left
from webapp.games.gss.fight.offers import offers_in, party
from webapp.games.gss.fight.recovery import Resting
from webapp.games.gss.fight.state import HEROES, BaseReferee, Hero, MonsterStanding, usual_name
from webapp.games.gss.rules.effects import MARKS, Mark
from webapp.games.gss.rules.line import legend_for, line_of
from webapp.games.gss.rules.roles import actions_of, in_play, tier_of
from webapp.i18n import _, english, lazy, lazy_pgettext

USUAL_HEROES, MOST_HEROES = 4, 12


class GssReferee(BaseReferee):
    """The rules of an encounter. There is no order of turns: the narrator says who acts."""

    phrases = Phrasebook("webapp.games.gss")
    fewest = 1
    most = 20
    recovery = Resting()

    def prepare(self) -> None:
        self.monsters = tuple(map(in_play, self.monsters))

    def setup(self) -> Iterator[Question]:
        yield Number("heroes", _("How many heroes?"), USUAL_HEROES, 1, MOST_HEROES)

    def seat_setup(self, seat: int) -> Iterator[Question]:
        if self.monsters[seat].role is Role.MINION:
            yield Number(
                f"minions{seat}",
                _("How many of {name}?", name=self.names[seat]),
                1,
                1,
                MOST_MINIONS,
            )

    def fresh(self, seat: int, answers: Answers) -> MonsterStanding:
        monster = self.monsters[seat]
        full = int(answers.get(f"minions{seat}", monster.stats.health or 1))
        return MonsterStanding(full=full, left=full, actions=actions_of(monster))

    def begin(self, answers: Answers) -> None:
        self.state.heroes = [
            Hero(name=english(usual_name(n + 1))) for n in range(int(answers["heroes"]))
        ]
        for seat in range(len(self.state.seats)):
            self.joined(seat)

    def joined(self, seat: int) -> None:
        if self.role(seat) is Role.KAIJU:
            self.say("is-a-kaiju", seat)
        standing = self.state.seats[seat]
        standing.dice = self.horde(seat).dice_at(standing.left)  # it may have come hurt

    def preparations(self) -> Iterator[Move]:
        if self.state.round:
            yield Move("party", read_answers(party(self).questions, {}))
        yield from threats.returning(self)

    def carry_on(self) -> None:
        """Nothing else happens until the narrator says so."""
        effects.let_go(self)

    def play(self, move: Move) -> Move:
        """In the first release, one offer asked which of a monster's abilities to use."""
        verb, _, seat = move.offer.partition(":")
        if verb == "spend" and (index := str(move.answers.get("ability"))).isdecimal():
            move = replace(move, offer=f"use:{seat}:{index}")
        return super().play(move)

    def game_masters_offers(self) -> Iterator[Offer]:
        if not self.ending():
            yield threats.adding(self)

    def view(self) -> View:
        lines = [line_of(each) for each in self.monsters]
        glance = [(self.name(seat), line.body) for seat, line in enumerate(lines)]
        glance += [(each.title, threats.described(each)) for each in self.state.threats]
        legend = " · ".join(f"{short}: {meaning}" for short, meaning in legend_for(lines))
        return replace(super().view(), glance=(*glance, ("", legend)))

    def turn(self) -> Turn:
        if not self.state.round:
            return Turn(None, _("Who stands in their way?"), (party(self),))
        return Turn(None, _("What happens next?"), tuple(offers_in(self)))

    def round_name(self) -> Phrase:
        return super().round_name() if self.state.round else self.phrases("get-ready")

    def won_by(self, winners: Sequence[int]) -> Ending:
        """Only those still standing win. They are named where monsters fought among themselves."""
        winners, heroes = (
            tuple(seat for seat in winners if not self.is_out(seat)),
            self.state.heroes,
        )
        if self.standings()[winners[0]].side == HEROES:
            return Ending(self.phrases("heroes-win"), winners)
        losers = (s for s in range(len(self.state.seats)) if not self.are_allies(s, winners[0]))
        if all(self.state.seats[seat].side == HEROES for seat in losers):
            if all(hero.gone for hero in heroes):
                return Ending(self.phrases("heroes-run"), winners)
            if all(hero.down for hero in heroes):
                return Ending(self.phrases("heroes-lose"), winners)
        return super().won_by(winners)

    def fighter(self, seat: int) -> Fighter:
        return self._hero_fighter(seat) if self.is_hero(seat) else self._monster_fighter(seat)

    def set_gauge(self, seat: int, key: str, value: int) -> None:
        if self.is_hero(seat):
            set_damage(self, seat, self.hero(seat).health - value if key == "health" else value)
        elif key == "left":
            set_left(self, seat, value)
        else:
            self.state.seats[seat].dice_ruled |= key == "dice"
            super().set_gauge(seat, key, value)

    def set_condition(self, seat: int, key: str, on: bool) -> None:
        if horde := key.partition("clear:")[2]:
            standing = self.standings()[seat]
            standing.clear_of = [s for s in standing.clear_of if s != int(horde)] + [
                int(horde)
            ] * on
        elif key == "beaten":
            self.state.seats[seat].left = int(not on)
        else:
            super().set_condition(seat, key, on)
        if key == "dice_ruled":
            resize(self, seat)
        elif key == Mark.HELD:
            self.standings()[seat].held_by = None

    def _monster_fighter(self, seat: int) -> Fighter:
        monster, standing = self.monsters[seat], self.state.seats[seat]
        note = f"{line_of(monster).body}. {tier.hint if (tier := tier_of(monster)) else ''}".strip()
        if monster.role is Role.KAIJU:
            return Fighter((), (Condition("beaten", lazy("Beaten"), not standing.left),), note)
        label = (
            lazy_pgettext("minions", "Left")
            if monster.role is Role.MINION
            else STAT_LABELS["health"]
        )
        gauges = [Gauge("left", label, standing.left, standing.full)]
        conditions = [*self._marks(seat), *self._engagements(seat)]
        if monster.role is Role.HORDE:
            gauges.append(Gauge("dice", lazy("Dice each"), standing.dice, MOST_DICE, bar=False))
            on, meaning = standing.dice_ruled, _("They no longer follow its health.")
            conditions.append(
                Condition("dice_ruled", lazy("Dice fixed"), on, meaning, welcome=True)
            )
        if most := actions_of(monster):
            label = lazy("Reactions") if monster.role is Role.BOSS else lazy("Actions")
            gauges.append(Gauge("actions", label, standing.actions, most, bar=False))
        return Fighter(tuple(gauges), tuple(conditions), note)

    def _hero_fighter(self, seat: int) -> Fighter:
        hero = self.hero(seat)
        if hero.health:
            gauge = Gauge("health", STAT_LABELS["health"], hero.health - hero.damage, hero.health)
        else:
            gauge = Gauge("damage", lazy("Damage"), hero.damage, MOST_DAMAGE, bar=False)
        conditions = (
            Condition("down", lazy_pgettext("fighter", "Down"), hero.down, _("Out of the fight.")),
            *self._marks(seat),
            *self._engagements(seat),
        )
        return Fighter(
            (gauge,),
            conditions,
            _("Defense {defense} · Soak {soak}", defense=hero.defense, soak=hero.soak),
        )

    def _marks(self, seat: int) -> Iterator[Condition]:
        standing = self.standings()[seat]
        for mark, rule in MARKS.items():
            on, is_welcome = getattr(standing, mark), mark is Mark.UNSEEN
            yield Condition(mark.value, rule.label, on, rule.meaning, welcome=is_welcome)

    @cached_property
    def _facings(self) -> dict[int, dict[int, int]]:
        """Every fighter's card shows these. Only the scoreboard, which changes nothing, asks."""
        return {horde: self.facing(horde) for horde in self.monsters_up(Role.HORDE)}

    def _engagements(self, seat: int) -> Iterator[Condition]:
        for horde, facing in self._facings.items():
            if not self.are_allies(seat, horde):
                name, is_clear = self.name(horde), horde in self.standings()[seat].clear_of
                label: str = self.phrases("clear-of", name=name)
                yield Condition(f"clear:{horde}", label, is_clear, _("Not engaged."))
            if seat in facing:
                label = _("Faces {dice}", dice=self.pool(horde, facing[seat]))
                yield Condition(
                    f"faces:{horde}", label, True, _("Each round, from {name}.", name=name), False
                )
