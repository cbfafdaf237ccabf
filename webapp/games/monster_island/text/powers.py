"""One power as people write it, such as `Acid Spit: Blast 6d6 (acid)`, and back again."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from webapp.core.labels import Vocabulary, language_and_phrase
from webapp.core.text import folded
from webapp.core.words import plain_slug, quoted, slug, unaccented
from webapp.games.monster_island.rules import elements
from webapp.games.monster_island.rules.powers import (
    ACTION_SPELLINGS,
    KIND_SPELLINGS,
    SPANISH_ACTIONS,
    CloseAction,
    Kind,
    Power,
    heads_with,
)
from webapp.i18n import _, lazy, lazy_pgettext, ngettext, spoken_in
from webapp.i18n.formats import joined, listed
from webapp.i18n.languages import ENGLISH

_NUMBER = r"\d{1,6}"
_POINTS = "(?:points?|pts?|puntos?)"
_UNITS = {
    "bracketed": rf"[(\[] ?{_NUMBER} ?[)\]]",
    "cost": rf"[(\[]{_NUMBER} ?{_POINTS}\.?[)\]]"
    rf"|\b(?:cost[seo]?|cuesta):? {_NUMBER}(?: points?| puntos?)?",
    "points": rf"{_NUMBER} ?{_POINTS}\b(?! (?:of|per|a|each|every|back|de|por|cada)\b)",
    "level": rf"(?:level|lvl|lv|rank|x|×|nivel|niv)[.:]? ?{_NUMBER}"
    rf"|{_NUMBER} ?(?:levels?|nivel(?:es)?)\b",
    "dice": rf"\+? ?{_NUMBER} ?(?:d ?6|d|dice|dados?)\b(?![+-]\d)",
    "inches": rf"\+? ?{_NUMBER} ?(?:[\"”“″]|['’′]{{2}}|(?:in|inch|inches|pulg|pulgadas?)\b)",
    "heads": rf"{_NUMBER} (?:heads|cabezas)\b",
    "bonus": rf"\+ ?{_NUMBER}\b(?!\.\d)",
    "plain": rf"{_NUMBER}\b(?!\.\d)",
}
AMOUNT = "|".join(_UNITS.values())


def _letters(words: str) -> str:
    return plain_slug(words).replace("-", "")


def _pattern(code: str, phrase: str) -> str:
    """A page may break a line anywhere in an English name. People leave out hyphens and accents."""
    if not code:
        return r"[-\s]{0,2}".join(_letters(phrase))
    letters = (each if each.isascii() else f"[{each}{unaccented(each)}]" for each in phrase)
    return "".join(letters).replace(" ", r"[-\s]{1,2}")


_SPELLINGS = {
    language_and_phrase(word): kind
    for word, kind in ({kind.value: kind for kind in Kind} | KIND_SPELLINGS).items()
}
_KINDS = {_letters(phrase): kind for (_code, phrase), kind in _SPELLINGS.items()}
_ACTIONS = {action.value: action for action in CloseAction} | ACTION_SPELLINGS | SPANISH_ACTIONS

_LONGEST_FIRST = sorted(_SPELLINGS, key=lambda spelling: -len(_letters(spelling[1])))
_ANY_KIND = "|".join(dict.fromkeys(_pattern(*each) for each in _LONGEST_FIRST))
KIND = rf"(?<![^\W\d])(?:{_ANY_KIND})(?![^\W\d])"
KINDS = Vocabulary(KIND_SPELLINGS)
# What a child may call a power. These count only in words that name no kind.
NICKNAMES = Vocabulary.of(
    {
        Kind.BLAST: "breath|breathes|breathing|beam|beams|ray|rays|laser|lasers|spit|spits"
        "|fireball|fireballs|zap|zaps|shoots|missiles|bolt|bolts|blasts"
        "|es:aliento|es:escupe|es:escupitajo|es:dispara|es:rayos|es:misiles",
        Kind.HAND_TO_HAND: "claw|claws|bite|fangs|horn|horns|punch|teeth|spikes|pincers|melee"
        "|es:garras|es:colmillos|es:cuernos|es:mordisco|es:dientes|es:pinzas|es:puñetazo",
        Kind.ENTANGLE: "web|webs|net|vines|trap|tangle"
        "|es:telaraña|es:telarañas|es:lianas|es:trampa",
        Kind.EXTRA_HEADS: "heads|second head|es:cabezas|es:segunda cabeza",
        Kind.ARMOR: "shell|scales|thick hide|thick skin|plates|armored|armoured|shield"
        "|es:caparazón|es:escamas|es:coraza|es:escudo|es:piel gruesa",
        Kind.REGENERATION: "heal|heals|healing|regenerate|regenerates|es:se cura|es:curación",
        Kind.ABSORPTION: "absorbs|absorbing|es:absorbe",
        Kind.FLYING: "wings|flies|jetpack|es:vuela|es:tiene alas|es:con alas",
        Kind.LEAPING: "jump|jumps|jumping|leaps|es:salta|es:saltos",
        Kind.RUNNING: "runs|speed|fast|es:corre|es:velocidad",
        Kind.SWIMMING: "swims|fins|flippers|es:aletas|es:bucea",
        Kind.TUNNELING: "dig|digs|digging|burrow|burrows|burrowing|tunnels|es:cavar|es:excava",
        Kind.TELEPORTING: "teleports|es:se teletransporta",
    }
)
QUOTED = "“[^“”\n]{0,80}”"

_FEEDS = (
    r"(?:feeds?|feeding|boosts?|adds?|(?:(?:added|adding|converted|goes|stored)\s)?(?:in)?to)"
    r"\s+(?:(?:to|its|the)\s+)?(?:strength|str|blast)\b"
    r"|(?:carga|alimenta)\s+(?:(?:el|la|su|tu)\s+)?(?:fuerza|rayo)\b"
)
_MENTION = re.compile(rf"{QUOTED}|\b(?:{_FEEDS})|(?P<kind>{KIND})", re.IGNORECASE)
NAMED = re.compile(rf"({QUOTED}|[^:]+?) ?(?::| [-–—] )(.+)|([^()\d]+)\((.+)\)(.*)")
_DETAIL = re.compile(
    rf"(?P<quoted>{QUOTED})|(?P<amount>{AMOUNT})"
    rf"|(?P<feeds>{_FEEDS}|(?:strength|blast|fuerza|rayo)\b)"
    rf"|(?P<action>(?:{'|'.join(_ACTIONS)})\b)"
    r"|(?P<word>[^\W\d][\w'’-]*)|(?P<gap>[,:()\[\]/.–—]|-(?!\d))|(?P<stray>[^\s,()]+)",
    re.IGNORECASE,
)
_FILLER = re.compile(
    "a|against|also|an|and|are|at|attacks?|back|bought|can|damage|dice|each|every|for|from|gave"
    "|gets|got|has|have|he|her|him|his|i|in|is|it|its|life|move|movement|of|on|per|plus|points?"
    "|powers?|ranged|she|some|the|their|they|to|too|toughness|turn|vs|with"
    "|al|ataques?|cada|con|contra|da[ñn]o|de|del|dureza|el|en|la|las|los|movimiento|poder(?:es)?"
    "|por|puntos?|sus?|tiene|turno|una?|vida|y",
    re.IGNORECASE,
)
# Words that change what a phrase means, and so must not pass for a name or an element.
_DENIAL = re.compile(
    r"\b(?:no|not|none|nil|never|without|cannot|(?:ca|is|does|do|wo)n['’]?t|hates|afraid|weak"
    r"|wants?|wish(?:es)?|would|(?-i:sin)|nunca|ning[uú]n[oa]?|odia|quiere)\b",
    re.IGNORECASE,
)
_OTHER_UNIT = re.compile(
    "cm|mm|m|(?:centi)?met(?:re|er)s?|ft|feet|foot|yards?|miles?|mph|half|double"
    "|(?:cent[ií])?metros?",
    re.IGNORECASE,
)
_UNCHOSEN = lazy_pgettext("in a stat block", "element not chosen")
_ACTION_WORDS = {
    CloseAction.STRIKE: lazy_pgettext("in a stat block", "strike"),
    CloseAction.GRAB: lazy_pgettext("in a stat block", "grab"),
    CloseAction.PILEDRIVER: lazy_pgettext("in a stat block", "piledriver"),
    CloseAction.RAM: lazy_pgettext("in a stat block", "ram"),
}
_FEW_WORDS = 4  # more are a description, and no name or element


class NoPower(ValueError):
    """The words name a kind of power, but don't say that the monster has it."""


def power_text(power: Power) -> str:
    """Write a power as a stat block has it, in English: `Acid Spit: Blast 6d6 (acid)`."""
    return spoken_in(ENGLISH, power_in_words, power)


def power_in_words(power: Power) -> str:
    """Write the same in the reader's language."""
    rule = power.kind.rule
    text = str(rule.label)
    if rule.has_levels or power.level > 1:
        text += f" {amount_text(power.kind, power.level)}"
    unchosen = _UNCHOSEN if power.kind is Kind.BLAST and _element_in(power.name) else ""
    choices = {
        "element": _element_text(power.element) if power.element else unchosen,
        "action": power.action and _ACTION_WORDS[power.action],
        "feeds": power.feeds and _("feeds {attack}", attack=power.feeds.label),
    }
    if chosen := joined(filter(None, map(choices.get, rule.choices))):
        text += f" ({chosen})"
    is_words = re.fullmatch(r"[^\W\d]+(?:[ '’-][^\W\d]+)*", power.name)
    is_plain = is_words and not (mentions(power.name) or is_a_remark(power.name))
    name = power.name if is_plain else f"“{power.name}”"
    return f"{name}: {text}" if power.name else text


def is_a_remark(label: str) -> bool:
    """Say whether what follows a label is about the monster, and none of its powers."""
    return bool(_REMARKS.match(label))


_REMARKS = Vocabulary.of(
    {
        True: "weakness|weaknesses|weak against|weak to|vulnerable to|vulnerability|fear|fears"
        "|afraid of|likes|dislikes|loves|hates|hobby|hobbies|bad at|good at|enemy|enemies|wants"
        "|tactics|habitat|diet|favourite thing|favorite thing|personality|quirk|motto|edit|ps"
        "|es:debilidad|es:debilidades|es:punto débil|es:miedo|es:miedos|es:le gusta|es:odia"
        "|es:enemigos|es:personalidad|es:lema"
    }
)


# Amounts

_WRONG_UNIT = {
    "dice": lazy("{power} isn't counted in dice. Give its level."),
    "inches": lazy("{power} isn't counted in inches. Give its level."),
    "heads": lazy("{power} isn't counted in heads. Give its level."),
}
_WRONG_STEP = {
    "dice": lazy("{power} goes up {step} dice at a time. Use {either}."),
    "inches": lazy("{power} goes up {step} inches at a time. Use {either}."),
}


@dataclass(frozen=True)
class _Amount:
    """A number with its unit, which is a key of `_UNITS`."""

    number: int
    unit: str

    @classmethod
    def read(cls, text: str) -> "_Amount":
        """Read text that matches AMOUNT."""
        unit = next(
            unit for unit, form in _UNITS.items() if re.fullmatch(form, text, re.IGNORECASE)
        )
        return cls(int(re.findall(_NUMBER, text)[0]), unit)


def amount_text(kind: Kind, level: int) -> str:
    """Write a level in words that can mean nothing else, such as `6d6`, `9"` or `+2`."""
    measure = kind.rule.measure
    mark = {"dice": "d6", "inches": '"'}.get(measure.unit, "")
    return f"{'+' * measure.is_bonus}{level * measure.step}{mark}"


def _stated_cost(amounts: Sequence[_Amount]) -> int | None:
    """The points that were written beside another amount."""
    last = amounts[-1] if len(amounts) > 1 else None
    return last.number if last and last.unit in ("cost", "points", "bracketed") else None


def _levels(kind: Kind, amount: _Amount) -> list[int]:
    rule, number = kind.rule, amount.number
    unit, step = rule.measure.unit, rule.measure.step
    measured = [] if number % step else [number // step]
    paid_for = [] if number % rule.cost else [number // rule.cost]
    match amount.unit:
        case "level":
            return [number]
        case "plain" | "bonus":
            in_doubt = unit == "inches" or amount.unit == "bonus"
            return [number, *measured] if in_doubt else [number]
        case "bracketed":
            return [number, *paid_for] if rule.has_levels else paid_for or [number]
        case "heads" if unit == "heads":
            return [number - heads_with(0)]
        case "points" if rule.has_levels and not unit:  # of damage or of Life, or else its cost
            return [number, *paid_for]
        case "cost" | "points" if paid_for:
            return paid_for
        case "cost" | "points":
            raise ValueError(
                ngettext(
                    "{power} costs {count} point for each level.",
                    "{power} costs {count} points for each level.",
                    rule.cost,
                    power=rule.label,
                )
            )
    if amount.unit != unit:
        raise ValueError(str(_WRONG_UNIT[amount.unit]).format(power=rule.label))
    if not measured:
        below = max(1, number // step)
        either = listed((amount_text(kind, below), amount_text(kind, below + 1)), "or")
        raise ValueError(str(_WRONG_STEP[unit]).format(power=rule.label, step=step, either=either))
    return measured


# One power


@dataclass
class WrittenPower:
    """One power as someone wrote it. Its level is settled later, from the amounts."""

    kind: Kind
    text: str
    fields: dict[str, str] = field(default_factory=dict)
    amounts: list[_Amount] = field(default_factory=list)
    is_guess: bool = False  # its kind or its element is not in its words
    has_more: bool = False  # some of its words have no field to go in

    @property
    def cost(self) -> int | None:
        """The cost that it was given, which books put last."""
        return _stated_cost(self.amounts)

    def possible_levels(self) -> list[int]:
        """Return each level that it could have, the most literal first. Raises ValueError."""
        amounts = self.amounts if self.cost is None else self.amounts[:-1]
        readings = [_levels(self.kind, each) for each in amounts]
        levels = list(dict.fromkeys(level for reading in readings for level in reading))
        agreed = [level for level in levels if all(level in reading for reading in readings)]
        levels = agreed or levels or [1]
        return [level for level in levels if level * self.kind.rule.cost == self.cost] or levels

    def add(self, details: str, *, any_words: bool = True) -> None:
        """Take in amounts and choices, all or none. Raises ValueError for what can't be one."""
        fields, amounts, words = dict(self.fields), [], []
        if _UNCHOSEN in details:
            details, fields["element"] = details.replace(_UNCHOSEN, ""), ""
        fitted = []
        for token in _DETAIL.finditer(f"{details} ."):
            role, text = self._role(token), token[0]
            if role == "word":
                words.append(text)
                continue
            if said := _without_filler(words):
                fitted.append(self._take_words(fields, said, any_words=any_words))
            words = []
            if role == "amount":
                amounts.append(_Amount.read(text))
            elif role == "quoted":
                fitted.append(_set_once(fields, self._free_field, text[1:-1]))
            elif role == "feeds":
                fed = "blast" if folded(text).endswith(("blast", "rayo")) else "strength"
                fitted.append(_set_once(fields, role, fed))
            elif role == "action":
                fitted.append(_set_once(fields, role, _ACTIONS[folded(text)]))
            elif role == "stray" and any(map(str.isdigit, text)):
                raise ValueError(text)
        if not (any_words or all(fitted)):
            raise ValueError(details)
        self.fields, self.amounts = fields, self.amounts + amounts
        self.has_more = self.has_more or not all(fitted)

    def with_element_from_name(self) -> None:
        """Give a Blast that has no element the one in its name, as in "Acid Spit"."""
        element = self.kind is Kind.BLAST and _element_in(self.fields.get("name", ""))
        if element and "element" not in self.fields:
            self.fields["element"], self.is_guess = element, True

    @property
    def _free_field(self) -> str:
        return "element" if "element" in self.kind.rule.choices else "name"

    def _role(self, token: re.Match[str]) -> str | None:
        role = token.lastgroup
        unwanted = role in ("feeds", "action") and role not in self.kind.rule.choices
        return "word" if unwanted else role

    def _take_words(self, fields: dict[str, str], words: str, *, any_words: bool) -> bool:
        """Return whether they found a field."""
        if _OTHER_UNIT.fullmatch(words):
            raise ValueError(words)
        if _DENIAL.fullmatch(words):
            raise NoPower(words)
        if _is_element(self.kind, words):
            return _set_once(fields, "element", elements.in_english(words))
        if not any_words or mentions(words) or len(words.split()) > _FEW_WORDS:
            return False
        is_title = self.kind is Kind.BLAST and _element_in(words) and any(NICKNAMES.find(words))
        return _set_once(fields, "name" if is_title else self._free_field, words)


def mentions(text: str) -> list[re.Match[str]]:
    """Find where text names a kind of power."""
    return [match for match in _MENTION.finditer(text) if match["kind"]]


def read_power(text: str) -> WrittenPower:
    """Read the words for one power. Raises NoPower, or ValueError with a message for people."""
    try:
        power = _by_kind(text) if mentions(text) else _by_nickname(text)
    except NoPower:
        raise
    except ValueError as error:
        raise ValueError(
            _(
                "We can't make sense of {words} in {text}. Write each power "
                "like “Acid Spit: Blast 6d6 (acid)”, with a semicolon between powers.",
                words=quoted(str(error)),
                text=quoted(text),
            )
        ) from None
    return power


def _by_kind(text: str) -> WrittenPower:
    if is_a_remark(text.partition(":")[0]) and not text.startswith("“"):
        raise NoPower(text)
    name, rest = _split_name(text)
    mention = mentions(rest)[0]
    kind = _KINDS[_letters(folded(mention[0]))]
    power = WrittenPower(kind, text, {"name": name} if name else {})
    before = rest[: mention.start()].strip()
    if _DENIAL.search(before):
        raise NoPower(text)
    if re.fullmatch(r"[^\W\d][^\d():]*", before) and not name:
        lead = _without_filler(before.split())
        if 0 < len(lead.split()) < _FEW_WORDS - 1 and not _is_element(kind, lead):
            if before.endswith(lead):  # such as "Sonic Blast"
                power.fields["name"], before = f"{lead} {mention[0]}", ""
            else:
                power.has_more, before = True, ""
        elif len(lead.split()) >= _FEW_WORDS - 1:
            power.has_more, before = True, ""
    power.add(before)
    power.add(rest[mention.end() :])
    return power


def _by_nickname(text: str) -> WrittenPower:
    """Such as "fire breath 5". The words around the nickname are its name."""
    found = next((label for label in NICKNAMES.find(text) if label.exact), None)
    if not found or _DENIAL.search(text) or is_a_remark(text.partition(":")[0]):
        raise NoPower(text)
    power = WrittenPower(found.meaning, text, is_guess=True)
    words = re.finditer(r"(?<!\w)(?:(?!(?:level|lvl|x|nivel)\b)[^\W\d]+(?!\w)[ '’-]?)+", text, re.I)
    title = next((each for each in words if each.start() <= found.start < each.end()), None)
    name = _without_filler(title[0].split()) if title else ""
    if not title or len(name.split()) > _FEW_WORDS:
        raise NoPower(text)
    if found.phrase in ("heads", "cabezas"):
        power.add(text)
        return power
    power.fields["name"] = name
    power.add(f"{text[: title.start()]} {text[title.end() :]}")
    return power


def _split_name(text: str) -> tuple[str, str]:
    if match := NAMED.fullmatch(text):
        name, rest = (match[1], match[2]) if match[1] else (match[3], f"{match[4]} {match[5]}")
        is_a_power = re.search(rf"{KIND}\W*\d|^absor(?:ption|ci[oó]n)\b", name, re.IGNORECASE) or (
            len(name.split()) > 2 * _FEW_WORDS
        )
        if mentions(rest) and re.fullmatch(QUOTED, name):
            return name[1:-1], rest
        if mentions(rest) and not is_a_power:
            return name.strip().strip('"'), rest
    return "", text


def _is_element(kind: Kind, words: str) -> bool:
    return "element" in kind.rule.choices and elements.is_known(words)


def _element_in(words: str) -> str:
    """The one element that a Blast may be made of, if some words name just one."""
    named = {elements.canonical(word): word for word in slug(words).split("-") if word}
    found = [word for element, word in named.items() if element in elements.BLASTS]
    return elements.in_english(found[0]) if len(found) == 1 else ""


def _without_filler(words: list[str]) -> str:
    kept = [index for index, word in enumerate(words) if not _FILLER.fullmatch(word)]
    return " ".join(words[kept[0] : kept[-1] + 1]) if kept else ""


def _set_once(fields: dict[str, str], name: str, value: str) -> bool:
    return slug(fields.setdefault(name, value)) == slug(value)


def _element_text(element: str) -> str:
    """One that was typed in Spanish is quoted, so that it is read back as it was."""
    is_ours = elements.is_known(element) and elements.in_english(element) == element
    return elements.label(element) if is_ours and element.isalpha() else f"“{element}”"
