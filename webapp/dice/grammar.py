"""The one grammar of dice notation, and the words for each way of getting it wrong."""

from dataclasses import replace
from typing import NamedTuple

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, v_args

from webapp.dice.expression import (
    LARGEST_NUMBER,
    MOST_DICE,
    MOST_SIDES,
    Brackets,
    Dice,
    Explosion,
    Group,
    Keep,
    Negative,
    Node,
    Number,
    Operation,
    Reroll,
    Tally,
    Target,
)
from webapp.errors import Refusal
from webapp.i18n import _
from webapp.i18n.formats import number

# A target that follows `!` or `r` belongs to it, since the parser reads on whenever it can.
_GRAMMAR = r"""
    ?sum: product | sum (PLUS | MINUS) product -> operation
    ?product: signed | product TIMES signed -> operation
    ?signed: atom | PLUS signed -> positive | MINUS signed -> negative
    ?atom: NUMBER _LABEL* -> number
         | [NUMBER] D (NUMBER | PERCENT | F) (reroll | explode | keep | tally | _LABEL)* -> dice
         | "(" sum ")" _LABEL* -> brackets
         | "{" members "}" [keep | tally] _LABEL* -> group
    members: sum ("," sum)*
    reroll: REROLL [target]
    explode: BANGS [target]
    keep: KEEP [NUMBER] | D NUMBER
    tally: compared [F target]
    ?target: compared | NUMBER -> exactly
    compared: COMPARE [MINUS] NUMBER

    KEEP.2: /k(\s*[hl])?|d\s*[hl]/i
    D: "d"i
    F: "f"i
    REROLL: /r(\s*o)?/i
    COMPARE: /[<>](\s*=)?|[=≤≥]/
    _LABEL: /\[[^][]*\]/
    NUMBER: /[0-9]+/
    PERCENT: "%"
    BANGS: /!(\s*!)?/
    PLUS: "+"
    MINUS: /[-−–—‐‑]/
    TIMES: /[*×x✕]/i
    %ignore /\s+/
    %ignore /#.*/
"""
_SIGNS = {"PLUS": "+", "MINUS": "-", "TIMES": "*"}
_COMPARES = {"≤": "<", "≥": ">"}
_SMALLEST_USUAL_DIE = 4
_STARTS_A_TERM = {"NUMBER", "D", "LPAR", "LBRACE"}


class _Mistake(Exception):
    """Something wrong at a token, or just before it."""

    def __init__(self, token: Token, advice: str, *, before: bool = False) -> None:
        self.end, self.advice = token.start_pos if before else token.end_pos, advice


class _Aim(NamedTuple):
    """A target as it was written."""

    target: Target
    last: Token


class _Option(NamedTuple):
    """Something written after dice or a group. Its first token's type says what."""

    first: Token
    last: Token
    target: Target | None = None
    failure: Target | None = None


def read(text: str) -> Node:
    """Parse text into a tree, or refuse it at the place where it goes wrong."""
    try:
        tree: Node = _PARSER.parse(text)  # type: ignore[assignment]  # _Builder makes it
    except _Mistake as mistake:
        end, advice = mistake.end, mistake.advice
    except UnexpectedCharacters as error:
        end = (error.pos_in_stream or 0) + 1
        advice = _stray(text[:end])
    except UnexpectedToken as error:
        end, advice = _explain(error, text)
    else:
        return tree
    seen = "".join(each if each.isprintable() else "�" for each in " ".join(text[:end].split()))
    raise Refusal(f"{seen} ← {advice}.")


def _stray(text: str) -> str:
    if text.endswith("["):
        return _("a label goes between [ and ], after its dice. Try 2d6[fire]+3")
    if text[-1].isalpha() and any(map(str.isdigit, text)):
        return _("this isn't part of a roll. Put a # before any words: 3d6+2 # bite")
    return _("this isn't part of a roll. Try 3d6+2")


def _explain(error: UnexpectedToken, text: str) -> tuple[int | None, str]:
    token, wanted = error.token, error.accepts
    if "PERCENT" in wanted:
        return token.start_pos if token.type != "$END" else None, _("how many sides? Try d6")
    if token.type == "_LABEL":
        return token.end_pos, _stray("[")
    if token.type in {"COMPARE", "F", "REROLL"} and "LPAR" in wanted:
        return token.end_pos, _stray(text[: token.end_pos])
    if token.type == "COMPARE" and "PLUS" in wanted:
        return token.end_pos, _("to count successes, put this straight after the dice. Try 5d6>4")
    if token.type == "F" and "PLUS" in wanted:
        return token.end_pos, _("failures come after successes, as in 5d6>4f1. Words go after a #")
    if "NUMBER" in wanted and not wanted & {"LPAR", "PLUS"}:
        return token.start_pos if token.type != "$END" else None, _("a number is missing here")
    if token.type == "$END":
        closer = ")" if "RPAR" in wanted else "}" if "RBRACE" in wanted else ""
        unfinished = "LPAR" in wanted or not closer
        return None, _("something is missing here") if unfinished else _(
            "a {closer} is missing here", closer=closer
        )
    if "LPAR" in wanted and text[: token.start_pos].strip():
        return token.start_pos, _("something is missing here")
    if token.type in _STARTS_A_TERM:
        return token.start_pos, _("a sign such as + is missing here")
    return token.end_pos, _("the {token} doesn't belong here", token=token)


@v_args(inline=True)
class _Builder(Transformer[Token, Node]):
    def operation(self, left: Node, sign: Token, right: Node) -> Node:
        return Operation(left, _SIGNS[sign.type], right)

    def positive(self, _sign: Token, inner: Node) -> Node:
        return inner

    def negative(self, _sign: Token, inner: Node) -> Node:
        return inner.inner if isinstance(inner, Negative) else Negative(inner)

    def brackets(self, inner: Node) -> Node:
        return Brackets(inner)

    def number(self, digits: Token) -> Node:
        if int(digits) > LARGEST_NUMBER:
            raise _Mistake(
                digits,
                _(
                    "too big. A number can be up to {largest_number}",
                    largest_number=number(LARGEST_NUMBER),
                ),
            )
        return Number(int(digits))

    def exactly(self, digits: Token) -> _Aim:
        return _Aim(Target("=", int(digits)), digits)

    def compared(self, sign: Token, minus: Token | None, digits: Token) -> _Aim:
        number = -int(digits) if minus else int(digits)
        return _Aim(Target(_COMPARES.get(sign, sign[0]), number), digits)

    def reroll(self, word: Token, aim: _Aim | None) -> _Option:
        return _Option(word, aim.last, aim.target) if aim else _Option(word, word)

    explode = reroll

    def keep(self, word: Token, number: Token | None) -> _Option:
        return _Option(word, number or word)

    def tally(self, success: _Aim, _letter: Token | None, failure: _Aim | None) -> _Option:
        last = (failure or success).last
        return _Option(last, last, success.target, failure.target if failure else None)

    def dice(self, how_many: Token | None, _d: Token, size: Token, *options: _Option) -> Node:
        count = int(how_many or 1)
        sides = {"PERCENT": 100, "F": 3}.get(size.type) or int(size)
        if how_many and count > MOST_DICE:
            raise _Mistake(
                how_many,
                _("too many dice. A roll can have up to {most_dice}", most_dice=number(MOST_DICE)),
            )
        if not 1 <= sides <= MOST_SIDES:
            raise _Mistake(
                size,
                _("a die can have from 1 to {most_sides} sides", most_sides=number(MOST_SIDES)),
            )
        dice, before, drops = Dice(count, sides, fudge=size.type == "F"), size, False
        for option in options:
            _check_for_lost_sign(before, option)
            dice, before = _with(dice, option), option.last
            drops = drops or option.first[0] in "dD"
            if drops and dice.explosion is Explosion.NEW_DIE:
                raise _Mistake(before, _("with exploding dice, say how many to keep, such as kh3"))
            _check_that_it_stops(dice, before)
        return dice

    def members(self, *members: Node) -> tuple[Node, ...]:
        return members

    def group(self, members: tuple[Node, ...], option: _Option | None) -> Node:
        if option is None:
            return Group(members)
        if option.target is None:
            if len(members) == 1:
                advice = _("put commas between the rolls to choose from: {d8, d6}kh1")
                raise _Mistake(option.first, advice)
            return Group(members, _keep(option, len(members)))
        tally = Tally(option.target, option.failure)
        if len(members) == 1:
            return _die_by_die(members[0], tally, option.last)
        return Group(members, tally=tally)


def _with(dice: Dice, option: _Option) -> Dice:
    """The dice with one more option. As in Roll20, the order of options makes no difference."""
    word, target = option.first, option.target
    if word.type == "REROLL":
        reroll = Reroll(target or Target("=", dice.faces[0]), once=word[-1] in "oO")
        return replace(dice, rerolls=(*dice.rerolls, reroll))
    if word.type == "BANGS":
        if dice.explosion:
            raise _Mistake(word, _("these dice explode already"))
        explodes_on = None if target == Target("=", dice.faces[-1]) else target
        return replace(dice, explosion=Explosion("!" * word.count("!")), explodes_on=explodes_on)
    if target:
        if dice.tally:
            raise _Mistake(option.last, _("these dice count successes already"))
        return replace(dice, tally=Tally(target, option.failure))
    if dice.keep:
        raise _Mistake(option.last, _("keep or drop just once"))
    return replace(dice, keep=_keep(option, dice.count))


def _check_for_lost_sign(before: Token, option: _Option) -> None:
    """`5d6 d4` is far likelier to lack a + than to mean "drop four"."""
    word = option.first
    is_apart = word.start_pos != before.end_pos
    if word.type == "D" and is_apart and int(option.last) >= _SMALLEST_USUAL_DIE:
        raise _Mistake(word, _("a sign such as + is missing here"), before=True)


def _check_that_it_stops(dice: Dice, token: Token) -> None:
    if dice.rerolls and not dice.settled:
        raise _Mistake(token, _("this would reroll for ever. Leave at least 1 face that stays"))
    if dice.explosion and len(dice.exploding) == len(dice.settled):
        if dice.sides == 1:
            raise _Mistake(token, _("this would explode for ever. It needs at least 2 sides"))
        raise _Mistake(token, _("this would explode for ever. Leave 1 face that doesn't"))


def _die_by_die(member: Node, tally: Tally, token: Token) -> Dice:
    """Roll20 tests each die of a lone roll in braces, after adding the bonus to each."""
    match member:
        case Dice(tally=None):
            return replace(member, tally=tally)
        case Operation(left, "+" | "-" as sign, Number(value)):

            def moved(target: Target) -> Target:
                return replace(target, number=target.number + (value if sign == "-" else -value))

            failure = moved(tally.failure) if tally.failure else None
            return _die_by_die(left, Tally(moved(tally.success), failure), token)
    raise _Mistake(token, _("count dice of one kind, as in {3d6+1}>4, or put commas between rolls"))


def _keep(option: _Option, among: int) -> Keep:
    """Dropping the lowest few is read as keeping the highest of the rest."""
    word, last = option.first, option.last
    count = int(last) if last.type == "NUMBER" else 1
    if word[0] in "dD":
        keep = Keep(among - count, highest=word[-1] not in "hH")
    else:
        keep = Keep(count, highest=word[-1] not in "lL")
    if keep.count < 1:
        raise _Mistake(last, _("that keeps nothing. Keep at least 1"))
    if keep.count > among:
        raise _Mistake(
            last,
            _("you can't keep {count} out of {among}", count=number(count), among=number(among)),
        )
    return keep


_PARSER = Lark(_GRAMMAR, start="sum", parser="lalr", lexer="basic", transformer=_Builder())
