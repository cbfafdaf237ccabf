"""The clock of a fight: initiative, whose go it is, ways to spend a whole turn, and its end."""

from collections.abc import Iterator
from functools import partial

from webapp.core.fight.questions import Answers, Choice, Option
from webapp.core.fight.referee import ALONE
from webapp.core.fight.view import Offer
from webapp.games.monster_island.fight import allowed, harm, movement
from webapp.games.monster_island.fight.state import (
    NEVER,
    TEAMS,
    Activity,
    Brawl,
    Brawler,
    Go,
    Ground,
)
from webapp.games.monster_island.rules.actions import (
    ADVANTAGE,
    ALLIANCE_DICE,
    ALLIANCE_TARGET,
    INITIATIVE_DICE,
    SIDES,
)
from webapp.games.monster_island.rules.odds import at_least, works
from webapp.i18n import _, pgettext

# Ways to spend a go without attacking


def other_offers(fight: Brawl, me: Brawler) -> Iterator[Offer]:
    """Offer to rest, show off, talk, wait, or end its go."""
    offer = partial(Offer, group=_("Something else"))
    numbers, busy = fight.contenders[me.seat], allowed.why_not_spend_turn(fight, me)
    note = _("Do nothing, and get up to {life} Life back.", life=numbers.health)
    unhurt = me.life == numbers.profile.life
    yield offer(
        "rest", pgettext("verb", "Rest"), note=note, why_not=busy, rare=bool(busy) or unhurt
    )

    note = _("Take a whole turn, for +{bonus} on your next attack.", bonus=ADVANTAGE)
    again = _("It has shown off already.") if me.showed_off else ""
    why_not = busy or allowed.why_not_free(me) or again
    yield offer("show-off", _("Show off"), note=note, why_not=why_not, rare=True)

    invited = any(each.go.activity is Activity.TALK for each in fight.others(me))
    note = _("All who talk in this turn roll at its end, to team up.")
    odds = works(at_least(ALLIANCE_DICE, ALLIANCE_TARGET - numbers.mind))
    yield offer(
        "talk", pgettext("verb", "Talk"), note=note, odds=odds, why_not=busy, rare=not invited
    )

    later = [Option(str(s), fight.name(s), seat=s) for s in allowed.still_to_go(fight, me)]
    after = (Choice("after", _("Go after whom?"), tuple(later)),) if later else ()
    note, why_not = _("Hold your action until later in this turn."), allowed.why_not_wait(fight, me)
    yield offer(
        "wait", pgettext("verb", "Wait"), note=note, why_not=why_not, questions=after, rare=True
    )

    note = _("Keep your attack, to block with.") if me.go.attacks else ""
    yield offer("end", _("End my go"), note=note, why_not=allowed.why_not_pass(fight, me))


def rest(fight: Brawl, me: Brawler, _answers: Answers) -> None:
    """Spend the turn on resting, which heals at its end."""
    _spend_turn(me, Activity.REST)
    fight.say("rest", me.seat)


def show_off(fight: Brawl, me: Brawler, _answers: Answers) -> None:
    """Spend the turn on making its next attack easier."""
    _spend_turn(me, None)
    me.showed_off = True
    fight.say("show-off", me.seat)


def talk(fight: Brawl, me: Brawler, _answers: Answers) -> None:
    """Spend the turn on talking, which is rolled for at its end."""
    _spend_turn(me, Activity.TALK)
    fight.say("talk", me.seat)


def wait(fight: Brawl, me: Brawler, answers: Answers) -> None:
    """Hold its action until after another monster's go."""
    order, after = fight.state.order, int(answers["after"])
    me.go.waited = True
    order[0].remove(me.seat)
    place = next(index for index, moment in enumerate(order) if after in moment)
    order.insert(place + 1, [me.seat])
    fight.say("wait", me.seat, foe=fight.name(after))


def end_go(fight: Brawl, me: Brawler, _answers: Answers) -> None:
    """End its go. Any attack that it has not spent is kept, to block with."""
    me.go.done = True
    if me.go.attacks and not me.go.attacked:
        fight.say("pass", me.seat)


def _spend_turn(me: Brawler, activity: Activity | None) -> None:
    me.go.attacks, me.go.begun, me.go.done, me.go.activity = 0, True, True, activity


# The order of play


def advance(fight: Brawl) -> bool:
    """Run the fight until a monster must choose, and say whether one must. If not, it is over."""
    state = fight.state
    if state.hit:
        return True
    if fight.is_over():
        harm.land_delayed(fight)
        return False
    while True:
        if not state.order:
            if not state.between_turns:
                _end_turn(fight)
                if fight.is_over():
                    return False
            _begin_turn(fight)
        for seat in state.order[0]:
            me = state.seats[seat]
            if not me.go.done and not _loses_go(fight, me):
                state.acting = seat
                return True
        if state.delayed:
            harm.land_delayed(fight)
            if fight.is_over():
                return False
        del state.order[0]


def _loses_go(fight: Brawl, me: Brawler) -> bool:
    if not me.dazed and me.celebrates_in != fight.state.round:
        return False
    me.go.attacks, me.go.done = 0, True
    if not me.go.begun:
        fight.say("turn-dazed" if me.dazed else "turn-celebrating", me.seat)
    return True


def _begin_turn(fight: Brawl) -> None:
    state = fight.state
    fight.dice.next_go()
    state.round, state.between_turns = state.round + 1, False
    moments: dict[tuple[int, int], list[int]] = {}
    for me in fight.brawlers():
        numbers = fight.contenders[me.seat]
        me.go = Go(numbers.profile.heads)
        rolled = fight.roll(me.seat, INITIATIVE_DICE, SIDES, "initiative")
        tied = moments.setdefault((rolled + numbers.mind, numbers.mind), [])
        # Someone in a tie must choose first. The die that they share says who, so no seat gains.
        tied.insert(len(tied) if rolled % 2 else 0, me.seat)
    ranks = sorted(moments, reverse=True)
    state.order = [moments[rank] for rank in ranks]
    if fight.log:
        sums = [
            fight.phrases(
                "initiative-sum", name=fight.name(seat), rolled=total - mind, mind=mind, total=total
            )
            for total, mind in ranks
            for seat in moments[total, mind]
        ]
        first = state.order[0]
        news = "turn" if len(first) == 1 else "tied-turn"
        fight.say(news, first[0], *sums, turn=state.round, names=list(map(fight.name, first)))


def _end_turn(fight: Brawl) -> None:
    fight.dice.next_go()
    fight.state.between_turns = True
    talkers = []
    for me in fight.brawlers():
        if me.ground is not Ground.OPEN:
            movement.end_turn_in_terrain(fight, me)
            if me.beaten:
                continue
        numbers, activity = fight.contenders[me.seat], me.go.activity
        if activity and (me.dazed or me.held_by is not None):
            fight.say(f"{activity}-spoiled", me.seat)
        elif activity is Activity.REST:
            harm.heal(fight, me, numbers.health, "rested")
        elif activity:
            talkers.append(me)
        if numbers.regeneration:
            harm.heal(fight, me, numbers.regeneration, "regenerated")
        if me.dazed_through == fight.state.round:
            me.dazed_through, me.woke_in = NEVER, fight.state.round
            fight.say("undazed", me.seat)
    if talkers:
        _settle_talks(fight, talkers)


# Alliances


def _settle_talks(fight: Brawl, talkers: list[Brawler]) -> None:
    """All who talked in this turn talked to each other. Friends bring their teams with them."""
    if len(talkers) == 1:
        fight.say("unheard", talkers[0].seat)
        return
    friends = [me.seat for me in talkers if _talks_well(fight, me, talkers)]
    if len(friends) > 1:
        seats = fight.state.seats
        members = [each for each in seats if any(fight.are_allies(each.seat, s) for s in friends)]
        team = next((seats[s].side for s in friends if seats[s].side != ALONE), "") or _new_team(
            seats
        )
        for each in members:
            each.side = team
        names = [fight.name(each.seat) for each in members if not fight.is_out(each.seat)]
        fight.say("allied", friends[0], names=names)


def _talks_well(fight: Brawl, me: Brawler, talkers: list[Brawler]) -> bool:
    rolled = fight.roll(me.seat, ALLIANCE_DICE, SIDES, "to-make-friends")
    mind = fight.contenders[me.seat].mind
    well = rolled + mind >= ALLIANCE_TARGET
    news = "friendly" if well else "offended"
    fight.say(news, me.seat, rolled=rolled, mind=mind, total=rolled + mind, needs=ALLIANCE_TARGET)
    if not well:
        me.grudge = [each.seat for each in talkers if each is not me]
        me.grudge_in, me.side = fight.state.round + 1, ALONE
    return well


def _new_team(seats: list[Brawler]) -> str:
    """If every colour is in use, then one has just one monster, who loses no ally with it."""
    team = min(TEAMS, key=[each.side for each in seats].count)
    for each in seats:
        if each.side == team:
            each.side = ALONE
    return team
