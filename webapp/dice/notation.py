"""Turns typed notation into a tree that is within the limits, or into a refusal."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from webapp.dice.expression import (
    LARGEST_TOTAL,
    MOST_CHARACTERS,
    MOST_DICE,
    MOST_THROWS,
    Dice,
    Negative,
    Node,
    Number,
    Operation,
    dice_in,
    largest_total,
)
from webapp.errors import Refusal
from webapp.i18n import _
from webapp.i18n.formats import number

_COMMAND = re.compile(r"^\s*/r(oll)?", re.IGNORECASE)
_REMARK = re.compile(r"\[([^][]*)\]|#(.*)")  # a label, or a comment


def remarks_in(text: str) -> list[str]:
    """Return the words of a roll's labels and of its comment, which change nothing."""
    found = (" ".join((label or comment).split()) for label, comment in _REMARK.findall(text))
    return list(dict.fromkeys(filter(None, found)))


def without_remarks(text: str) -> str:
    """Return text without a leading `/r`, its labels and its comment."""
    return _REMARK.sub(" ", _COMMAND.sub("", text)).strip()


def tidy(text: str) -> str:
    """Return the usual spelling: "1 D20 − 2" becomes "d20-2"."""
    return str(parse(text))


@lru_cache(maxsize=512)
def parse(text: str) -> Node:
    """Read notation as a tree, or refuse it if it is wrong or past a limit."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal(
            _(
                "That is too long. A roll can have up to {most_characters} characters.",
                most_characters=MOST_CHARACTERS,
            )
        )
    text = _COMMAND.sub("", text)
    if not text.partition("#")[0].strip():
        raise Refusal(_("Type some dice, such as 3d6+2."))

    from webapp.dice.grammar import read

    tree = read(text)
    count = sum(dice.count for dice in dice_in(tree))
    if count > MOST_DICE:
        raise Refusal(
            _(
                "That is {count} dice. A roll can have up to {most_dice}.",
                count=number(count),
                most_dice=number(MOST_DICE),
            )
        )
    if sum(dice.throws for dice in dice_in(tree)) > MOST_THROWS:
        raise Refusal(
            _(
                "That would take too many throws. A roll can take about {most_throws}. Use "
                "fewer dice, or fewer faces that reroll or explode.",
                most_throws=number(MOST_THROWS),
            )
        )
    if largest_total(tree) > LARGEST_TOTAL:
        raise Refusal(
            _(
                "That could get too big. A total can be up to {largest_total}.",
                largest_total=number(LARGEST_TOTAL),
            )
        )
    return tree


class FlatSum(NamedTuple):
    """Plain dice that are added up, and a number to add to them."""

    dice: tuple[tuple[int, int], ...]  # each a count and a number of sides, in the order written
    bonus: int


@lru_cache(maxsize=512)
def flat_sum(text: str) -> FlatSum:
    """Read a sum such as "2d6+1d4−3", and refuse all other notation.

    It may have no dice, or a count of 0. A game checks its own limits on what is returned.
    """
    tree, dice, bonus = parse(text), [], 0
    if without_remarks(text) != text.strip():  # a game would keep the dice, and lose the words
        raise Refusal(_("Only add plain dice and numbers here, without words. Try 2d6+1."))
    for sign, term in _terms(tree):
        match term:
            case Number(value):
                bonus += sign * value
            case Dice(count, sides, is_plain=True) if sign > 0:
                dice.append((count, sides))
            case _:
                raise Refusal(
                    _("{text} ← only add plain dice and numbers here. Try 2d6+1.", text=tidy(text))
                )
    return FlatSum(tuple(dice), bonus)


def _terms(node: Node, sign: int = 1) -> Iterator[tuple[int, Node]]:
    """Yield what a tree adds, with 1, and what it takes away, with -1."""
    match node:
        case Operation(left, "+" | "-" as operation, right):
            yield from _terms(left, sign)
            yield from _terms(right, sign if operation == "+" else -sign)
        case Negative(inner):
            yield from _terms(inner, -sign)
        case _:
            yield sign, node
