"""A toy game that uses every part of the interface that Monster Island does not."""

from dataclasses import dataclass, field

from webapp.core.fight.commentary import Line, Phrasebook
from webapp.core.fight.questions import Number, Text, YesNo
from webapp.core.fight.referee import Referee, Standing, State
from webapp.core.fight.view import Condition, Ending, Fighter, Gauge, Offer, Turn
from webapp.games.registry import game_named

PARTS = ("Head", "Heart", "Limbs")
SCORES = ("HP", "STR", "DEX", "WIL")
CARDS = ("Ace of spades", "Two of hearts", "Red joker")


@dataclass(kw_only=True)
class Walls(State):
    seats: list[Standing]
    hero: str = ""
    gate: int = 0
    night: bool = False
    scores: dict[str, int] = field(default_factory=dict)


class SiegeReferee(Referee):
    state_type = Walls
    phrases = Phrasebook("webapp.core.fight")
    fewest, most = 1, 3
    sides = ("red",)

    def setup(self):
        return (
            Text("hero", "Who guards the gate?", "Hero"),
            Number("gate", "How strong is the gate?", 30, least=1, most=99),
            YesNo("night", "Is it night?", default=True),
        )

    def fresh(self, seat, answers):
        return Standing()

    def begin(self, answers):
        walls = self.state
        walls.hero, walls.gate, walls.night = (answers[each.key] for each in self.setup())
        self.say("round", number=self.dice.card(CARDS, walls.hero, self.phrases("initiative")))

    def standings(self):
        return [*self.state.seats, Standing()]

    def name(self, seat):
        return (*self.names, self.state.hero)[seat]

    def is_beaten(self, seat):
        return seat == len(self.names) and self.state.gate <= 0

    def won_by(self, winners):
        return Ending(self.phrases.term("The gate falls!"), tuple(winners))

    def announce(self, ending):
        self.log.lines.append(Line(ending.text))

    def fighter(self, seat):
        if seat < len(self.names):
            return Fighter(tuple(self._gauges(seat)), note="Armour 2")
        night = Condition("night", "In the dark", self.state.night, "It can't see.")
        return Fighter((Gauge("gate", "Gate", self.state.gate, 99),), (night,))

    def turn(self):
        target = self.target_question([len(self.names)], lambda _: "")
        cry = Text("cry", "Battle cry", rare=True)
        offers = (
            Offer("volley", "Volley", self._volley, questions=(target, cry)),
            Offer("smash", "Smash", self._smash, note="One exploding die."),
            Offer("fly", "Fly over", why_not="Nobody here has wings."),
        )
        return Turn(None, "The siege goes on.", offers)

    def carry_on(self):
        pass

    def set_gauge(self, seat, key, value):
        if key == "gate":
            self.state.gate = value
        else:
            self.state.scores[f"{seat} {key}"] = value

    def set_condition(self, seat, key, on):
        self.state.night = on

    def _volley(self, answers):
        faces = self.dice.faces(3, 6, self.names[0], self.phrases.term("volley"))
        self._batter(max(faces), answers["cry"])

    def _smash(self, _answers):
        self._batter(self.dice.exploding(1, 8, self.names[0], self.phrases.term("smash")))

    def _batter(self, harm, cry=""):
        self.state.gate -= harm
        if self.log:
            self.log.lines.append(Line(self.phrases.term(f"{cry} The gate takes {harm}.".strip())))

    def _gauges(self, seat):
        for part in PARTS:
            for score in SCORES:
                value = self.state.scores.get(f"{seat} {part}-{score}", 12)
                yield Gauge(f"{part}-{score}", score, value, 18, group=part, bar=score == "HP")


def lay_siege(monkeypatch):
    monkeypatch.setattr(game_named("monster-island"), "referee", lambda: SiegeReferee)
