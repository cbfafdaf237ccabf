"""Getting about, and what the terrain does to those who do."""

from collections.abc import Iterator

from webapp.core.fight.maps import Act
from webapp.core.fight.questions import Answers, Choice, Option, YesNo, why_none
from webapp.core.fight.view import Offer
from webapp.games.monster_island.fight import allowed, harm
from webapp.games.monster_island.fight.state import Brawl, Brawler, Ground
from webapp.games.monster_island.rules import terrain
from webapp.games.monster_island.rules.actions import SIDES
from webapp.games.monster_island.rules.attack import is_immune
from webapp.games.monster_island.rules.islands import GEYSER
from webapp.games.monster_island.rules.odds import at_least, works
from webapp.games.monster_island.rules.powers import FLYING, MOVEMENTS, WALKING
from webapp.i18n import _, lazy, lazy_pgettext, ngettext, pgettext

PLACES = (
    Option(Ground.OPEN.value, lazy("Open ground")),
    Option(Ground.SWAMP.value, lazy("Swamp")),
    Option(Ground.LAVA.value, lazy("Lava")),
    Option(Ground.QUICKSAND.value, lazy("Quicksand")),
    Option(Ground.OCEAN.value, lazy("Under water")),
)
GET_FREE, MOVING = lazy("Get free"), lazy_pgettext("verb", "Move")  # groups of offers


def getting_up_offers(fight: Brawl, me: Brawler) -> Iterator[Offer]:
    """Offer to climb out of quicksand, and to stand up."""
    if me.ground is Ground.QUICKSAND:
        strength = fight.contenders[me.seat].profile.damage_dice
        odds = works(at_least(strength, terrain.QUICKSAND_GRIP + 1))
        note = _(
            "Roll over {grip} on Strength damage. It takes your move.", grip=terrain.QUICKSAND_GRIP
        )
        why_not = allowed.why_not_spend_move(me)
        yield Offer(
            "pull-free", _("Climb out"), group=GET_FREE, note=note, odds=odds, why_not=why_not
        )
    if me.down:
        costs = (
            Option(
                "move",
                pgettext("movement", "My move"),
                _("Then I can attack."),
                allowed.why_not_spend_move(me),
            ),
            Option(
                "attack", _("My attack"), _("Then I can move."), allowed.why_not_spend_attack(me)
            ),
        )
        yield Offer(
            "stand",
            _("Stand up"),
            group=GET_FREE,
            note=_("Or just pick an attack, and stand up with your move."),
            why_not=allowed.why_not_free(me) or why_none(costs),
            questions=(Choice("cost", _("What does it cost?"), costs),),
        )


def pull_free(fight: Brawl, me: Brawler, _answers: Answers) -> None:
    """Spend its move on trying to leave the quicksand."""
    me.go.begun = me.go.moved = True
    strength, grip = fight.contenders[me.seat].profile.damage_dice, terrain.QUICKSAND_GRIP
    rolled = fight.roll(me.seat, strength, SIDES, "to-leave-the-quicksand")
    if rolled > grip:
        me.ground = Ground.OPEN
    fight.say("unstuck" if rolled > grip else "still-stuck", me.seat, rolled=rolled, grip=grip)


def stand(fight: Brawl, me: Brawler, answers: Answers) -> None:
    """Stand up, at the cost of its move or of an attack."""
    me.go.begun, me.down = True, False
    if answers.get("cost") == "attack":
        me.go.attacks -= 1
    else:
        me.go.moved = True
    fight.say("stand", me.seat)
    fight.show(Act.STAND, me)


def travel_offers(fight: Brawl, me: Brawler) -> Iterator[Offer]:
    """Offer to move, and to move double, where there is no map."""
    yield _journey(fight, me, double=True)
    yield _journey(fight, me, double=False)


def flying_offers(fight: Brawl, me: Brawler) -> Iterator[Offer]:
    """Offer to land or take off."""
    if me.flying and fight.state.scene:
        below = fight.ground_at(me.place)
        is_safe = below in (Ground.OPEN, Ground.SWAMP) or below in fight.immune[me.seat]
        note = _("It's free.") if is_safe else fight.phrases.plain(f"danger-{below}")
        yield Offer("land", pgettext("verb", "Land"), group=MOVING, note=note, rare=True)
    elif me.flying:
        ends = (Choice("ends", _("Where?"), PLACES),)
        yield Offer(
            "land",
            pgettext("verb", "Land"),
            group=MOVING,
            note=_("It's free."),
            questions=ends,
            rare=True,
        )
    elif FLYING in fight.contenders[me.seat].travel:
        why = allowed.DOWN if me.down else allowed.why_not_take_off(fight, me)
        note = _("It's free. Most claws can't reach you up there.")
        yield Offer("take-off", _("Take off"), group=MOVING, note=note, why_not=why, rare=bool(why))


def _journey(fight: Brawl, me: Brawler, double: bool) -> Offer:
    options = tuple(
        Option(
            form,
            MOVEMENTS[form].verb,
            ngettext(
                "up to {count} inch", "up to {count} inches", allowed.reach(fight, me, form, double)
            ),
            allowed.why_not_travel(me, form),
        )
        for form in (WALKING, *fight.contenders[me.seat].travel)
    )
    usual = FLYING if me.flying else WALKING
    questions = (
        Choice("how", _("How?"), options, usual, rare=len(options) == 1),
        Choice("ends", _("Where do you end up? Flyers stay above it."), PLACES, rare=double),
        YesNo("geyser", _("Do you cross a geyser?"), rare=double),
        YesNo("lava", _("Do you cross lava?"), rare=double),
    )
    key, label, why = "move", _("Move first"), why_none(options)
    note = _("Only needed for terrain or a movement power. You can still attack.")
    if double:
        key, label, why = (
            "dash",
            _("Move double"),
            why or allowed.why_not_spend_every_attack(fight, me),
        )
        note = ngettext(
            "Go up to {count} inch, and don't attack.",
            "Go up to {count} inches, and don't attack.",
            allowed.reach(fight, me, usual, double),
        )
    rare = bool(why) if double else me.ground is Ground.OPEN
    return Offer(key, label, group=MOVING, note=note, why_not=why, questions=questions, rare=rare)


def move(fight: Brawl, me: Brawler, answers: Answers, double: bool = False) -> None:
    """Move, and meet whatever terrain the table says is on the way."""
    form = str(answers.get("how", WALKING))
    movement, ends = MOVEMENTS[form], Ground(str(answers.get("ends", Ground.OPEN)))
    inches = allowed.reach(fight, me, form, double)
    came_from, turns_under = me.ground, me.turns_under
    if form == FLYING or (movement.surfaces and ends is Ground.OCEAN):
        ends = Ground.OPEN
    travel(fight, me, form)
    me.go.surfaced = movement.surfaces or (came_from is Ground.OCEAN and ends is not came_from)
    fight.say_how_far(form, me, inches)
    if answers.get("geyser") and (movement.on_the_ground or form == FLYING):
        cross_geyser(fight, me)
    if answers.get("lava") and movement.on_the_ground and not (ends is Ground.LAVA or me.beaten):
        burn(fight, me)
    if ends is came_from and form == WALKING:
        me.ground, me.turns_under = came_from, turns_under
    elif not me.beaten:
        arrive(fight, me, ends)


def dash(fight: Brawl, me: Brawler, answers: Answers) -> None:
    """Move double, in place of every attack."""
    me.go.attacks, me.go.done = 0, True
    move(fight, me, answers, double=True)


def travel(fight: Brawl, me: Brawler, form: str) -> None:
    """Spend its move on leaving where it is."""
    _set_off(fight, me, form)
    me.go.moved = me.go.travelled = True


def take_off(fight: Brawl, me: Brawler, _answers: Answers) -> None:
    """Take to the air, which is free."""
    _set_off(fight, me, FLYING)
    fight.say("take-off", me.seat)
    fight.show(Act.TAKE_OFF, me)


def land(fight: Brawl, me: Brawler, answers: Answers) -> None:
    """Come down, which is free."""
    me.go.begun, me.flying = True, False
    fight.say("land", me.seat)
    fight.show(Act.LAND, me)
    below = fight.ground_at(me.place) if fight.state.scene else answers.get("ends", Ground.OPEN)
    arrive(fight, me, str(below))


def arrive(fight: Brawl, me: Brawler, place: str, by: int | None = None) -> None:
    """Put it in a place, by its own will or someone else's."""
    if place != Ground.OCEAN:
        me.turns_under = 0
    me.ground = Ground.OPEN if place == GEYSER else Ground(place)
    if place == GEYSER:
        cross_geyser(fight, me, by)
    elif me.ground is Ground.LAVA:
        burn(fight, me, by)
    elif me.ground is not Ground.OPEN:
        fight.say(me.ground.value, me.seat)


def end_turn_in_terrain(fight: Brawl, me: Brawler) -> None:
    """Burn one that is in lava, and drown one that has been under water for too long."""
    if me.ground is Ground.LAVA:
        burn(fight, me)
    elif me.ground is Ground.OCEAN:
        numbers = fight.contenders[me.seat]
        me.turns_under += 1
        if me.turns_under > numbers.health and not is_immune(numbers, terrain.DROWNING.element):
            fight.say("drowning", me.seat, turns=me.turns_under, health=numbers.health)
            fight.show(Act.HAZARD, me, what=Ground.OCEAN.value)
            _endure(fight, me, terrain.DROWNING)


def _set_off(fight: Brawl, me: Brawler, form: str) -> None:
    harm.let_go(fight, me)
    me.go.begun, me.go.form, me.flying = True, form, form == FLYING
    me.ground, me.turns_under = Ground.OPEN, 0


def cross_geyser(fight: Brawl, me: Brawler, by: int | None = None) -> None:
    """Roll to see whether a geyser erupts under it."""
    rolled = fight.roll(me.seat, 1, SIDES, "does-the-geyser-erupt")
    up_to = terrain.GEYSER_ERUPTS_UP_TO
    fight.say("geyser" if rolled <= up_to else "no-geyser", me.seat, rolled=rolled, up_to=up_to)
    fight.show(Act.HAZARD, me, what=GEYSER, missed=rolled > up_to)
    if rolled <= up_to:
        _endure(fight, me, terrain.GEYSER, by)


def burn(fight: Brawl, me: Brawler, by: int | None = None) -> None:
    """Let lava touch it."""
    fight.say("lava", me.seat)
    fight.show(Act.HAZARD, me, what=Ground.LAVA.value)
    _endure(fight, me, terrain.LAVA, by)


def _endure(fight: Brawl, me: Brawler, hazard: terrain.Hazard, by: int | None = None) -> None:
    if is_immune(fight.contenders[me.seat], hazard.element):
        fight.say("immune", me.seat)
        return
    damage = fight.roll(me.seat, hazard.dice, SIDES, f"{hazard.element}-damage")
    harm.hurt(fight, me, damage, by, hazard.element, hazard.toughness_applies)
