"""Something true to say of everyone's monster, and as far as can be, something different.

A prize goes only to a monster that no other has bettered, and says no more than that. Whoever is
left without one is praised for their own best.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from webapp.core.fight.deeds import Deed, together
from webapp.core.season.results import Finish, Record, Result, records_in
from webapp.i18n import _, lazy, ngettext


@dataclass(frozen=True)
class Contender:
    """A monster, with the whole numbers of its build by their labels."""

    id: str
    name: str
    numbers: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Award:
    """A title, and the fact that earned it."""

    monster: str
    title: str
    reason: str


@dataclass(frozen=True)
class _Career:
    """One monster's season."""

    monster: str
    fights: Sequence[Result]
    record: Record

    def deed(self, deed: Deed) -> int:
        return together(each.monsters[self.monster].deeds for each in self.fights)[deed]

    @property
    def streak(self) -> int:
        runs = groupby(self.record.finishes)
        return max((len(list(run)) for finish, run in runs if finish is Finish.WON), default=0)

    @property
    def comebacks(self) -> int:
        return list(pairwise(self.record.finishes)).count((Finish.LOST, Finish.WON))

    @property
    def foes(self) -> list[str]:
        met = (foe for each in self.fights for foe in each.foes_of(self.monster))
        return list(dict.fromkeys(met))

    @property
    def beaten(self) -> list[str]:
        return [foe for each in self.fights for foe in each.beaten_by(self.monster)]

    @property
    def team_wins(self) -> int:
        return sum(
            each.monsters[self.monster].finish is Finish.WON
            and sum(entry.finish is Finish.WON for entry in each.entries) > 1
            for each in self.fights
        )


@dataclass(frozen=True)
class _Prize:
    title: str
    measure: Callable[[_Career], int]
    fact: Callable[[int], str]  # of any monster with a measure of two or more
    boast: str  # of one that no other has bettered


def _for_deed(title: str, deed: Deed, fact: Callable[[int], str], boast: str) -> _Prize:
    return _Prize(title, lambda career: career.deed(deed), fact, boast)


_MORE_OFTEN = lazy("No monster did that more often.")

# The proudest come first.
_PRIZES = (
    _Prize(
        lazy("Mighty Winner"),
        lambda it: it.record.won,
        lambda n: ngettext("It won {count} fight.", "It won {count} fights.", n),
        lazy("No monster won more."),
    ),
    _Prize(
        lazy("Unstoppable"),
        lambda it: it.streak,
        lambda n: ngettext("It won {count} fight in a row.", "It won {count} fights in a row.", n),
        lazy("No monster had a longer run."),
    ),
    _for_deed(
        lazy("Earth Shaker"),
        Deed.DAMAGE_ROLL,
        lambda n: ngettext(
            "It rolled {count} for damage in one go.", "It rolled {count} for damage in one go.", n
        ),
        lazy("No monster rolled higher."),
    ),
    _for_deed(
        lazy("Sharpest Aim"),
        Deed.HIT,
        lambda n: ngettext("It was on target {count} time.", "It was on target {count} times.", n),
        _MORE_OFTEN,
    ),
    _for_deed(
        lazy("Artful Dodger"),
        Deed.DODGE,
        lambda n: ngettext(
            "It made its foes miss {count} time.", "It made its foes miss {count} times.", n
        ),
        _MORE_OFTEN,
    ),
    _for_deed(
        lazy("Toughest Hide"),
        Deed.SHRUG,
        lambda n: ngettext(
            "It shrugged off {count} attack without a scratch.",
            "It shrugged off {count} attacks without a scratch.",
            n,
        ),
        _MORE_OFTEN,
    ),
    _for_deed(
        lazy("Brick Wall"),
        Deed.BLOCK,
        lambda n: ngettext("It blocked {count} attack.", "It blocked {count} attacks.", n),
        lazy("No monster blocked more."),
    ),
    _for_deed(
        lazy("Escape Artist"),
        Deed.ESCAPE,
        lambda n: ngettext("It broke free {count} time.", "It broke free {count} times.", n),
        _MORE_OFTEN,
    ),
    _Prize(
        lazy("Comeback Star"),
        lambda it: it.comebacks,
        lambda n: ngettext(
            "It came back from a loss to win {count} time.",
            "It came back from a loss to win {count} times.",
            n,
        ),
        _MORE_OFTEN,
    ),
    _Prize(
        lazy("Best Teammate"),
        lambda it: it.team_wins,
        lambda n: ngettext(
            "It shared {count} win with its friends.", "It shared {count} wins with its friends.", n
        ),
        lazy("No monster shared more."),
    ),
    _for_deed(
        lazy("Never Gives Up"),
        Deed.RECOVERY,
        lambda n: ngettext(
            "It picked itself up {count} time.", "It picked itself up {count} times.", n
        ),
        _MORE_OFTEN,
    ),
    _for_deed(
        lazy("Crowd Pleaser"),
        Deed.SHOW,
        lambda n: ngettext("It put on a show {count} time.", "It put on a show {count} times.", n),
        _MORE_OFTEN,
    ),
    _Prize(
        lazy("Fears Nobody"),
        lambda it: len(it.foes),
        lambda n: ngettext(
            "It faced {count} different monster.", "It faced {count} different monsters.", n
        ),
        lazy("No monster faced more."),
    ),
    _Prize(
        lazy("Always Ready"),
        lambda it: it.record.fought,
        lambda n: ngettext("It fought {count} fight.", "It fought {count} fights.", n),
        lazy("No monster fought more."),
    ),
    _Prize(
        lazy("Immovable"),
        lambda it: it.record.drew,
        lambda n: ngettext("It held out for {count} draw.", "It held out for {count} draws.", n),
        lazy("No monster drew more."),
    ),
)


def awards(
    players: Sequence[Sequence[Contender]],
    results: Iterable[Result],
    kings: Sequence[str],
    crown: str,
) -> list[Award]:
    """Return one award for each player, who is given as their monsters, the best placed first."""
    contest = _Contest([each for monsters in players for each in monsters], results, kings)
    crowned = [next((each.id for each in own if each.id in kings), None) for own in players]
    earned = [
        [] if king else list(contest.prizes(own))
        for king, own in zip(crowned, players, strict=True)
    ]
    shared_out = _share_out(earned)

    def award(player: int) -> Award:
        if king := crowned[player]:
            return contest.crowning(king, crown)
        own = earned[player]
        return shared_out.get(player) or (own[0] if own else contest.own_best(players[player]))

    return [award(player) for player in range(len(players))]


class _Contest:
    """Monsters that have left the table are measured too, so that each boast stays true."""

    def __init__(
        self, contenders: Sequence[Contender], results: Iterable[Result], kings: Sequence[str]
    ) -> None:
        counted = [result for result in results if result.counts]
        records = {each.id: Record() for each in contenders} | records_in(counted)
        self._contenders, self._kings = {each.id: each for each in contenders}, kings
        self._careers = {
            monster: _Career(monster, [e for e in counted if monster in e.monsters], record)
            for monster, record in records.items()
        }
        self._measures = {
            prize: {monster: prize.measure(career) for monster, career in self._careers.items()}
            for prize in _PRIZES
        }

    def crowning(self, king: str, crown: str) -> Award:
        record = self._careers[king].record
        boast = _("No monster finished above it.")
        if record.won < 2:
            return Award(king, crown, boast)
        wins = ngettext(
            "It won {won} of its {count} fight.",
            "It won {won} of its {count} fights.",
            record.fought,
            won=record.won,
        )
        return Award(king, crown, f"{wins} {boast}")

    def prizes(self, own: Sequence[Contender]) -> Iterator[Award]:
        """All that a player's monsters have earned: in fights, and then by their builds."""
        for prize, measures in self._measures.items():
            best = max(measures.values(), default=0)
            if best > max(1, min(measures.values(), default=0)):
                reason = f"{prize.fact(best)} {prize.boast}"
                yield from (Award(e.id, prize.title, reason) for e in own if measures[e.id] == best)
        for each in own:
            if king := self._first_known(self._careers[each.id].beaten, among=self._kings):
                yield Award(
                    each.id,
                    _("Giant Toppler"),
                    _("It beat {king}, who wears the crown.", king=king),
                )
        for each in own:
            yield from self._for_build(each)

    def own_best(self, own: Sequence[Contender]) -> Award:
        """What a player's first monster came nearest to a prize for, or else did at all."""
        monster = own[0].id
        career = self._careers[monster]
        if beaten := self._first_known(career.beaten):
            return Award(
                monster, _("Proud Winner"), _("It stood up to {beaten}, and won.", beaten=beaten)
            )
        if career.record.won:
            return Award(monster, _("Proud Winner"), _("It fought for a win, and got it."))
        nearness = {
            prize: measures[monster] / max(measures.values())
            for prize, measures in self._measures.items()
            if measures[monster] > 1
        }
        if nearness:
            prize = max(nearness, key=nearness.__getitem__)
            return Award(monster, _("Brave Heart"), prize.fact(self._measures[prize][monster]))
        if foe := self._first_known(career.foes):
            return Award(
                monster, _("Brave Heart"), _("It stepped into the ring with {foe}.", foe=foe)
            )
        if numbers := own[0].numbers:
            label = max(numbers, key=lambda each: numbers[each] / (max(self._all(each)) or 1))
            number = numbers[label]
            return Award(
                monster,
                _("One to Watch"),
                _("It is ready to stomp, with {label} {number}.", label=label, number=number),
            )
        return Award(monster, _("One to Watch"), _("It has taken its place at the table."))

    def _for_build(self, contender: Contender) -> Iterator[Award]:
        for label, number in contender.numbers.items():
            if number == max(self._all(label)) > min(self._all(label)):
                reason = _(
                    "It has {label} {number}. No monster at the table has more.",
                    label=label,
                    number=number,
                )
                yield Award(contender.id, _("Master of {label}", label=label), reason)

    def _all(self, label: str) -> list[int]:
        return [each.numbers[label] for each in self._contenders.values() if label in each.numbers]

    def _first_known(self, monsters: Iterable[str], among: Iterable[str] | None = None) -> str:
        known = self._contenders.keys() if among is None else self._contenders.keys() & set(among)
        return next((self._contenders[each].name for each in monsters if each in known), "")


def _share_out(earned: Sequence[Sequence[Award]]) -> dict[int, Award]:
    """Give as many players as possible a title of their own, by augmenting paths."""
    given: dict[str, tuple[int, Award]] = {}

    def place(player: int, tried: set[str]) -> bool:
        for award in sorted(earned[player], key=lambda each: each.title in given):
            if award.title not in tried:
                tried.add(award.title)
                if award.title not in given or place(given[award.title][0], tried):
                    given[award.title] = player, award
                    return True
        return False

    for player in range(len(earned)):
        place(player, set())
    return dict(given.values())
