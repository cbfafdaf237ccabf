"""The action cards that order each round, and what happens as a turn begins and ends."""

from functools import lru_cache

from webapp.games.savage_kaiju.fight.arena import JOKERS, Arena
from webapp.games.savage_kaiju.rules.profile import FATIGUE_LEVELS
from webapp.games.savage_kaiju.rules.rolls import recovery_roll
from webapp.i18n import lazy, lazy_pgettext

_PICTURES = {
    "Jack": lazy_pgettext("card", "Jack"),
    "Queen": lazy_pgettext("card", "Queen"),
    "King": lazy_pgettext("card", "King"),
    "Ace": lazy_pgettext("card", "Ace"),
}
_SUITS = {
    "clubs": lazy_pgettext("card", "clubs"),
    "diamonds": lazy_pgettext("card", "diamonds"),
    "hearts": lazy_pgettext("card", "hearts"),
    "spades": lazy_pgettext("card", "spades"),
}
_JOKERS = dict(zip(JOKERS, (lazy("Black Joker"), lazy("Red Joker")), strict=True))
_VALUES = (*map(str, range(2, 11)), *_PICTURES)
DECK = (*(f"{value} of {suit}" for value in _VALUES for suit in _SUITS), *JOKERS)  # worst first

_PLACES = {card: place for place, card in enumerate(DECK)}
_MOST_EXTRA_CARDS = 2
_LOWEST_FOR_THE_QUICK = _PLACES["6 of clubs"]
_TIRING_RAGE, _LONGEST_RAGE = 5, 10  # turns


@lru_cache(maxsize=len(DECK))
def card_label(card: str) -> str:
    """Return the name for people of a card in the `DECK`."""
    value, _of, suit = card.partition(" of ")
    if suit not in _SUITS:
        return _JOKERS.get(card, card)
    return lazy("{value} of {suit}", value=_PICTURES.get(value, value), suit=_SUITS[suit])


def still_to_act(fight: Arena) -> list[int]:
    """Return the seats whose turns are to come in this round. A squad is there by its first."""
    return [squad[0] for squad in map(fight.squad, fight.state.waiting) if squad]


def next_turn(fight: Arena) -> None:
    """End this turn and begin the next, in a new round if need be."""
    state = fight.state
    fight.dice.next_go()
    if state.round:
        for seat in fight.squad(state.acting):
            _end_turn(fight, seat)
        _deal(fight, [seat for seat in _squads(fight) if not fight.health(seat).card])
    if fight.ending():  # a rage has worn the last of them out
        return
    if not still_to_act(fight):
        _begin_round(fight)
    state.acting, *state.waiting = still_to_act(fight)
    state.actions, state.actions_used, state.stomped = 1, 0, False
    for seat in fight.squad(state.acting):
        _recover(fight, seat)
        if prop := fight.prop(seat):
            prop.ready = True
        else:
            state.seats[seat].borrowed.clear()


def _squads(fight: Arena) -> list[int]:
    """The first of each."""
    armed = (n for n, prop in enumerate(fight.state.props, len(fight.state.seats)) if prop.weapon)
    return [seat for seat in armed if fight.squad(seat)[:1] == [seat]]


def _begin_round(fight: Arena) -> None:
    state = fight.state
    state.round, state.waiting = state.round + 1, []
    fight.say("round", number=state.round)
    if any(joker in state.cards_gone for joker in JOKERS):
        state.cards_gone.clear()
    for each in fight.standings():
        each.card = ""
    for kaiju in state.seats:
        kaiju.used.clear()
    _deal(fight, [*fight.kaiju(), *_squads(fight)])
    for seat, prop in enumerate(state.props, len(state.seats)):
        if not (prop.weapon or prop.is_building or fight.is_out(seat)):  # it has no turn for this
            _end_turn(fight, seat)
            _recover(fight, seat)


def _deal(fight: Arena, seats: list[int]) -> None:
    """Give these a card each, and their places among those that wait."""
    if not seats:
        return
    for seat in seats:
        card = _card_for(fight, seat)
        for member in fight.squad(seat):
            fight.health(member).card = card

    def lateness(seat: int) -> int:
        return -_PLACES.get(fight.health(seat).card, 0)

    seats.sort(key=lateness)
    fight.state.waiting = sorted([*fight.state.waiting, *seats], key=lateness)
    if fight.log:
        cards = ((turn_name(fight, s), card_label(fight.health(s).card)) for s in seats)
        fight.say("cards", cards=[fight.phrases("card", name=n, card=card) for n, card in cards])
    for seat in filter(fight.joker_bonus, seats):
        news = "small-joker" if fight.prop(seat) else "joker"
        fight.say(news, seat, bonus=fight.joker_bonus(seat), name=turn_name(fight, seat))
        for each in () if fight.prop(seat) else fight.kaiju():
            fight.give_benny(each)


def turn_name(fight: Arena, seat: int) -> str:
    """Return what to call whoever takes a seat's turn, such as "Tank and 5 more"."""
    more = len(fight.squad(seat)) - 1
    return fight.phrases("squad", name=fight.name(seat), count=more) if more else fight.name(seat)


def _card_for(fight: Arena, seat: int) -> str:
    extra = 0 if fight.prop(seat) else fight.build(seat).bonus("cards")
    hand = [_draw(fight, seat) for _ in range(1 + min(abs(extra), _MOST_EXTRA_CARDS))]
    keeps_best = extra >= 0 or any(card in JOKERS for card in hand)
    card = (max if keeps_best else min)(hand, key=_PLACES.__getitem__)
    while fight.has(seat, "Quick") and _PLACES[card] < _LOWEST_FOR_THE_QUICK:
        card = _draw(fight, seat)
    return card


def _draw(fight: Arena, seat: int) -> str:
    gone = fight.state.cards_gone
    if len(gone) == len(DECK):
        gone[:] = dict.fromkeys(each.card for each in fight.standings() if each.card)
    left = sorted(_PLACES.keys() - gone, key=_PLACES.__getitem__)
    gone.append(fight.dice.card(left, fight.name(seat), fight.phrases.plain("action-card")))
    return gone[-1]


def _recover(fight: Arena, seat: int) -> None:
    health = fight.health(seat)
    if not health.shaken:
        return
    if fight.prop(seat):
        roll = fight.trait(seat, "spirit")
    else:
        roll = recovery_roll(fight.build(seat)) + fight.modifier(seat)
    rolled = fight.roller(seat).trait(roll)
    health.shaken = not rolled.successes
    fight.say("recovers" if rolled.successes else "stays-shaken", seat, rolled.working)


def _end_turn(fight: Arena, seat: int) -> None:
    health = fight.health(seat)
    health.distracted = max(health.distracted - 1, 0)
    health.vulnerable = max(health.vulnerable - 1, 0)
    if fight.is_berserk(seat):
        me = fight.state.seats[seat]
        if me.rage in (_TIRING_RAGE, _LONGEST_RAGE):
            me.fatigue += 1
            fight.say("rage-tires" if me.fatigue <= FATIGUE_LEVELS else "goes-down", seat)
        me.rage = (me.rage + 1) % (_LONGEST_RAGE + 1)
        if not me.rage:
            fight.say("rage-ends", seat)
