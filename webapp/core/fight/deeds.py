"""What each fighter did that is worth remembering, counted from a fight's story and its rolls."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum

from webapp.core.fight.commentary import Phrase, Phrasebook
from webapp.core.fight.moves import Step


class Deed(StrEnum):
    """Results store these, so none is ever renamed. A phrase's `deed` says which one it tells."""

    HIT = "hit"
    DODGE = "dodge"  # by the line's `foe`. The others are by the fighter that it is about.
    BLOCK = "block"
    SHRUG = "shrug"  # an attack did it no harm
    ESCAPE = "escape"
    RECOVERY = "recovery"
    SHOW = "show"
    # Not a count, but the highest total of a roll for damage.
    DAMAGE_ROLL = "damage-roll"


def deeds_in(
    steps: Iterable[Step], names: Sequence[str], phrases: Phrasebook
) -> list[dict[Deed, int]]:
    """Return the deeds of each of these fighters."""
    tallies = {name: Counter[Deed]() for name in names}
    for step in steps:
        for line in step.lines:
            if isinstance(line.text, Phrase) and (told := phrases.deed_of(line.text)):
                subject = dict(enumerate(names)).get(-1 if line.seat is None else line.seat)
                doer = str(line.text.values["foe"]) if told == Deed.DODGE else subject
                if doer in tallies:
                    tallies[doer][Deed(told)] += 1
        for roll in step.rolls:
            if isinstance(roll.why, Phrase) and roll.why.key == "damage" and roll.who in tallies:
                tallies[roll.who] |= Counter({Deed.DAMAGE_ROLL: roll.total})
    return [dict(tally) for tally in tallies.values()]


def together(tallies: Iterable[Mapping[Deed, int]]) -> Counter[Deed]:
    """Return one monster's deeds over several fights."""
    total = Counter[Deed]()
    for tally in tallies:
        for deed, count in tally.items():
            total[deed] = (
                max(total[deed], count) if deed is Deed.DAMAGE_ROLL else total[deed] + count
            )
    return total
