"""A kaiju in words, and back: the stat block that players pass around, and spreadsheet rows."""

import re
from collections.abc import Iterator
from functools import cache

from webapp.core.fields import NAME_LIMIT
from webapp.core.labels import Headings, Vocabulary, own_up, without_page_numbers
from webapp.core.notation import Notation, Rows, StatBlock
from webapp.core.scores import Scores
from webapp.core.sheet_text import BOLD, END_BOLD, SheetText, entries_in, plain
from webapp.core.text import BULLET, CUT, Data, Diagnostics, Span, unwrapped
from webapp.core.words import quoted, signed, slug
from webapp.errors import Refusal
from webapp.games.savage_kaiju.document import MOTIVATIONS, ORIGINS, PICK_LIMIT, Kaiju, Pick
from webapp.games.savage_kaiju.paper import ATTACKS, ORIGIN, RANK, WANTS, running
from webapp.games.savage_kaiju.rules.attacks import LIMBS, attack_from
from webapp.games.savage_kaiju.rules.build import Build
from webapp.games.savage_kaiju.rules.catalogue import index_of
from webapp.games.savage_kaiju.rules.entries import EFFECTS, TEXT_LIMIT, Entry, Kind, key_of
from webapp.games.savage_kaiju.rules.profile import ARMOR, GARGANTUAN_WOUNDS, SIZE, profile_of
from webapp.games.savage_kaiju.rules.traits import (
    ATTRIBUTES,
    SKILLS,
    TRAITS,
    Rank,
    label_of,
    trait_named,
)
from webapp.games.savage_kaiju.rules.words import from_any_language, worded
from webapp.games.savage_kaiju.text import foes, spanish
from webapp.i18n import _
from webapp.i18n.formats import listed

_SCORE_NAMES = {name: f"{name}|{name[:3]}|es:{es}" for name, es in spanish.ATTRIBUTES.items()}
_SCORE_NAMES["vigor"] = "vigor|vigour|vig"
_PRINTED = {
    "pace": "pace|es:paso",
    "parry": "parry|es:parada",
    "toughness": "toughness|es:dureza",
    "size": "size|es:tamaño",
    "wounds": "wounds|es:heridas",
}
_LABELS = {key: label_of(key) for key in ATTRIBUTES} | {key: EFFECTS[key] for key in _PRINTED}
_SCORES = Scores(_SCORE_NAMES, _PRINTED, are_dice=True, least=2, reach=0, labels=_LABELS)
_NOTHING = ("", "none", *spanish.NOTHING)
_VERBS = {"intimidate": "intimidation", "persuade": "persuasion", "shoot": "shooting"}
_VERBS |= {"fight": "fighting", "es:pelea": "fighting", "es:disparo": "shooting"}
_VERBS |= {"es:intimidación": "intimidation", "es:persuasión": "persuasion"}
_VERBS |= {f"es:{word}": trait for trait, word in (spanish.ATTRIBUTES | spanish.SKILLS).items()}
_TRAITS = Vocabulary({label_of(trait).english: trait for trait in TRAITS} | _VERBS)
# Those that a kaiju has no field for go in its notes.
_OTHER_LISTS = ("gear", "powers", "power points", "treasure", "languages", "charisma")
_HEADINGS = Headings(
    {
        "origin": "origin|es:origen",
        "motivation": "motivation|wants:|es:motivación|es:quiere:",
        "rank": "rank|es:rango:",
        "advances": "advances|es:avances",
        "skills": "skills|es:habilidades",
        "hindrances": "hindrances|hindrance:|es:desventajas|es:desventaja:",
        "edges": "edges|edge:|es:ventajas|es:ventaja:",
        "abilities": "special abilities|racial abilities|special ability:|abilities:"
        "|es:capacidades especiales|es:capacidades raciales|es:capacidades:",
    }
    | {name: f"{name}:" for name in _OTHER_LISTS}
    | {"gear": "gear|weapons:|equipment:|es:equipo:|es:armas:", "powers": "powers:|es:poderes:"},
    lists=("skills", "abilities"),
)
_AFTER_ABILITIES = ("hindrances", "edges", "gear", "skills")

_NAMED_DIE = re.compile(
    r"([^\W\d][^\d,;()]{0,40}?) ?(?:\([^()]{0,40}\))?[ :=]*\b(1?d ?\d{1,3})(?: ?([-+−–]) ?(\d+))?"
    r"(?: ?\(A\))?",
    re.IGNORECASE,
)
_ITEM = re.compile(r"(?:\([^()]{0,200}\)|[^,;•])+")
_TIMES = re.compile(r"(.*\S) ?(?:×| x| \(x|\(×) ?([1-9]\d?)\)?", re.IGNORECASE)

_INNATE = {
    "Armor +{armor}": "Heavy Armor.",
    "Size {size} (Gargantuan)": f"{GARGANTUAN_WOUNDS} more Wounds. Its attacks are Heavy Weapons.",
    "Limbs": f"Str+{LIMBS.roll}, AP {LIMBS.ap}.",
    "Stomp": "Str damage that ignores Armor, in a Small Burst Template.",
}
_OUR_WORDS = {key_of(text) for text in _INNATE.values()}
# The catalogue's words in stat blocks that an earlier version wrote.
_EARLIER_WORDS = {
    key_of("A foe that it touches rolls Vigor, or feels sick."),
    key_of("A far worse poison. It can knock a foe out."),
    key_of("Its Wounds close up quickly."),
    key_of("It heals quickly, and lost parts grow back."),
    key_of("Its jumps go twice as far."),
}
_INNATE_NAME = re.compile(r"limbs|stomp|gargantuan|heavy(?:armor|weapons?)")
_NUMBERED = re.compile(
    r"(armou?r|size|toughness|parry|pace|reach) ?([-+−–]?) ?(\d{1,3})(?: ?\([^()]*\))?",
    re.IGNORECASE,
)
_STATS = Vocabulary({name: name for name in ("armor", "armour", "toughness", "parry", "reach")})
_WILD_CARD = re.compile(r"(?i:\bwild ?card\b|\bcomod[ií]n\b)|\bWC\b")
_ANIMAL = re.compile(r"(?<=d\d)\d?\s?\(A\)")
_LEAST_TOTAL = {"armor": ARMOR, "size": 8}  # a smaller number is what an ability adds
_NAME_AND_COLON = re.compile(r"[A-ZÁÉÍÓÚ][^:.]{1,40}:")
_ONLY_A_NAME = re.compile(r"[A-Z][\w'’/-]*(?: (?:of|to|[A-Z(][^\s.,]*|[-+−–]?\d+)){0,3}")
_FLYING_PACE = re.compile(r"\b(?:Pace|Paso) (?:of |de )?(\d+)", re.IGNORECASE)
_COLUMNS = {
    word: f"attributes.{name}" for name, words in _SCORE_NAMES.items() for word in words.split("|")
}
_COLUMNS |= dict.fromkeys(("special abilities", "racial abilities", "ability"), "abilities")
_COLUMNS |= {"wants": "motivation", "es:quiere": "motivation", "es:motivación": "motivation"}
_COLUMNS |= {"es:origen": "origin", "es:avances": "advances", "es:desventajas": "hindrances"}
_COLUMNS |= {"es:ventajas": "edges", "es:capacidades": "abilities"}
_COLUMNS |= {"es:capacidades especiales": "abilities", "es:habilidades": "skills"}
_COLUMNS |= {"es:atributos": "attributes"}
_COLUMNS |= {words.partition("|")[2]: key for key, words in _PRINTED.items()}
_COLUMNS |= {f"es:{word}": f"skills.{skill}" for skill, word in spanish.SKILLS.items()}
_RANK_HEADINGS = ("rank", "rango")


# Writing


def _write_block(kaiju: Kaiju) -> Iterator[str]:
    build = Build(kaiju)
    profile = profile_of(build)
    lines = {
        "Origin": kaiju.origin,
        "Motivation": kaiju.motivation,
        "Advances": f"{kaiju.advances} ({build.rank.label})" if kaiju.advances else "",
        "Attributes": build.dice_text(ATTRIBUTES),
        "Skills": build.dice_text(build.skills),
        "Pace": f"{profile.pace}; Parry: {profile.parry}; "
        f"Toughness: {profile.toughness} ({profile.armor})",
        "Hindrances": _picks_text(build, Kind.HINDRANCES) or "—",
        "Edges": _picks_text(build, Kind.EDGES) or "—",
    }
    yield from (f"{label}: {text}" for label, text in lines.items() if text)
    yield "Special Abilities:"
    yield from _write_abilities(build)


def _write_abilities(build: Build) -> Iterator[str]:
    profile = profile_of(build)
    for name, text in () if build.npc else _INNATE.items():
        yield f"{BULLET}{name.format(armor=profile.armor, size=profile.size)}: {text}"
    for label, taken in build.grouped(Kind.ABILITIES):
        attack, words = attack_from(taken, build), taken.text
        if attack and attack.made_up and build.npc:
            piercing = f"AP {taken.entry.ap}" * bool(taken.entry.ap)
            way = label_of(taken.entry.skill) if attack.ranged and taken.entry.skill else ""
            words = ", ".join(filter(None, (taken.entry.damage, piercing, way, words)))
        elif attack and attack.made_up:  # no book has its dice, so they are spelled out
            words = f"{attack.to_hit}, for {attack.damage}. {words}".strip()
        yield f"{BULLET}{label}: {words}" if words else f"{BULLET}{label}"


def _write_cells(kaiju: Kaiju) -> dict[str, str]:
    return {kind.value: _picks_text(Build(kaiju), kind) for kind in Kind}


def _picks_text(build: Build, kind: Kind) -> str:
    return ", ".join(label for label, _taken in build.grouped(kind))


# Reading


def _find(text: str) -> Iterator[Span]:
    """Two dice in a sentence, as an Edge's needs are, make no monster without their title."""
    for start, end in _SCORES.find(text):
        words = text[start:end]
        if len(re.findall(r"(?i)d ?\d", words)) > 2 or slug(words).startswith(
            ("attributes", "atributos")
        ):
            yield start, end


def _read_block(shared: Data, text: str, diagnostics: Diagnostics) -> Data:
    text, special = _without_abilities(text, diagnostics)
    taken = _SCORES.take(foes.with_blanks_filled(text, diagnostics), diagnostics)
    numbers, sections = taken.chosen(diagnostics), _HEADINGS.sections(taken.rest, diagnostics)
    diagnostics.keep(sections.pop(""))
    skills, _gap, talk = sections.get("skills", "").partition("\n\n")
    found = {key: unwrapped(words).strip(" ,;|•") for key, words in sections.items()}
    diagnostics.printed |= {key: numbers[key] for key in _PRINTED if key in numbers}
    data: Data = _ideas(found)
    data |= _advances(found, diagnostics)
    dice = ", ".join(f"{key} {numbers[key]}" for key in ATTRIBUTES if key in numbers)
    data["attributes"] = _read_dice(dice, diagnostics)
    data["skills"] = _read_dice(skills, diagnostics)
    if missing := [label_of(each) for each in ATTRIBUTES if each not in data["attributes"]]:
        raise Refusal(
            _("Give a die for {attributes}, like “Agility d6”.", attributes=listed(missing)),
            "attributes",
        )
    diagnostics.keep(talk)
    others = {key: found[key] for key in _OTHER_LISTS if slug(found.get(key, "")) not in _NOTHING}
    is_npc = shared.get("npc", foes.is_foe(numbers["strength"], diagnostics.printed))
    gear = _ITEM.findall(others.pop("gear", "")) if is_npc else []
    for key, words in others.items():
        diagnostics.keep(f"{key.title()}: {words}")
    for kind in (Kind.HINDRANCES, Kind.EDGES):
        data[kind.value] = list(_read_picks(found.get(kind, ""), kind, diagnostics))
    bullets = list(_bullets(special, diagnostics))
    if is_npc:
        if "given" not in shared and foes.is_foe(numbers["strength"], diagnostics.printed):
            is_wild_card = bool(_WILD_CARD.search(f"{shared['name']} {text}"))
            data |= {"npc": True, "given": foes.given_numbers(bullets, is_wild_card, diagnostics)}
            foes.own_up_to_core_skills(data["skills"], diagnostics)
            diagnostics.keep("It has an animal's Smarts." if _ANIMAL.search(text) else "")
        return data | _foes_abilities(bullets, gear, data, diagnostics)
    data["abilities"], totals = _read_abilities(bullets, diagnostics)
    so_far = Build(Kaiju.read(data | {"system": "", "name": ""}))
    data["abilities"] += _making_up(totals, so_far, diagnostics)
    return data


def _without_abilities(text: str, diagnostics: Diagnostics) -> tuple[str, str]:
    """The abilities are cut out first, because their bullets use the same words as the labels."""
    labels = list(_HEADINGS.find(text))
    heading = next((each for each in labels if each.meaning == "abilities"), None)
    if not heading:
        return text, ""
    own_up(heading, text, diagnostics)
    ends = (
        each.start
        for each in labels
        if each.start > heading.end and each.meaning in _AFTER_ABILITIES
        if text[each.start - 1] == "\n" and text[each.end - 1] == ":"
    )
    end = next(ends, len(text))
    return f"{text[: heading.start]}{CUT}{text[end:]}", text[heading.end : end]


def _ideas(found: Data) -> Data:
    """Its origin and its motivation. Each of the usual ones is stored in English."""
    usual = {"origin": ORIGINS, "motivation": MOTIVATIONS}
    return {
        key: words if words in usual[key] else from_any_language(key, words)
        for key, words in found.items()
        if key in usual and isinstance(words, str)
    }


def _advances(found: dict[str, str], diagnostics: Diagnostics) -> Data:
    if found.get("advances"):
        return {"advances": found["advances"].partition("(")[0]}
    rank = next((each for each in Rank if each == slug(found.get("rank", ""))), None)
    rank = rank or spanish.rank_named(found.get("rank", ""))
    diagnostics.keep("" if rank or not found.get("rank") else f"Rank: {found['rank']}")
    return {"advances": rank.advances} if rank else {}


def _lines_from(sheet: SheetText) -> Iterator[str]:
    for label in (ORIGIN, WANTS, RANK):
        yield from (f"{label.english}: {fact}" for fact in [sheet.fact(label)] if fact)
    yield f"Attributes: {sheet.numbers(*map(label_of, ATTRIBUTES))}"
    yield sheet.numbers(*(EFFECTS[key] for key in _PRINTED))
    skills = "|".join(r"\s".join(map(re.escape, str(label_of(each)).split())) for each in SKILLS)
    above = sheet.main.partition(str(ATTACKS).upper())[0]
    # The −2 of "d8 −2" comes from a pick, and is no part of the die.
    dice = re.findall(rf"(?:{skills})\s{BOLD}d\d\S*?(?=(?:\s[+−]\d+)?{END_BOLD})", above)
    yield f"Skills: {', '.join(map(plain, dice))}"
    runs = " " + running(f"d{CUT}").partition(CUT)[0]
    for kind in (Kind.HINDRANCES, Kind.EDGES, Kind.ABILITIES):
        text = sheet.under(kind.label)
        # The half page has only their names, and then a sentence about running.
        names = plain(text).partition(runs)[0].split("; ")
        entries = entries_in(text) or [name.partition(": ")[::2] for name in names if name]
        if kind is Kind.ABILITIES:
            yield "Special Abilities:"
            yield from (f"{BULLET}{name.rstrip('.')}: {words}" for name, words in entries)
        else:
            yield f"{kind.label.english}: {', '.join(name.rstrip('.') for name, _words in entries)}"


def _read_cells(data: Data, diagnostics: Diagnostics) -> Data:
    data, abilities = data | _ideas(data), data.get("abilities")
    for kind in Kind:
        if isinstance(text := data.get(kind), str):
            data[kind.value] = list(_read_picks(text.replace("\n", ";"), kind, diagnostics))
    if rank := next((data.pop(key) for key in list(data) if slug(key) in _RANK_HEADINGS), ""):
        data = _advances({"rank": rank}, diagnostics) | data
    # Each die has a column, but people also list them under the heading that a budget has.
    for part in ("attributes", "skills"):
        if not diagnostics.printed.get(part, "0").strip().isdecimal():
            data[part] = _read_dice(diagnostics.printed.pop(part), diagnostics) | data.get(part, {})
    if _ANIMAL.search(smarts := data.get("attributes", {}).get("smarts", "")):
        data["attributes"]["smarts"] = smarts.partition("(")[0]
        diagnostics.keep("It has an animal's Smarts.")
    strength = data.get("attributes", {}).get("strength", "")
    if "npc" not in data and foes.is_foe(strength, diagnostics.printed):
        items = re.split(r"[;\n]", abilities) if isinstance(abilities, str) else ()
        bullets = list(_bullets("".join(BULLET + each for each in items), diagnostics))
        data |= {"npc": True, "given": foes.given_numbers(bullets, False, diagnostics)}
        data |= _foes_abilities(bullets, [], {"skills": {}} | data, diagnostics) if bullets else {}
        foes.own_up_to_core_skills(data.get("skills", {}), diagnostics)
    return data


def _read_dice(text: str, diagnostics: Diagnostics) -> dict[str, str]:
    """From "Fighting d8, Notice d6". A bonus on less than a d12 is no part of the die."""
    text, dice = unwrapped(text), dict[str, str]()
    for found in _NAMED_DIE.finditer(text):
        name, die, sign, amount = found.groups("")
        name = name.strip(" •").removeprefix("and ").removeprefix("y ")
        trait = trait_named(name) or _TRAITS.read(name, diagnostics) or name
        whole = f"{die}{sign}{amount}"
        diagnostics.keep(found[0] if re.search(r"\(\w\w", found[0]) else "")
        is_step = sign == "+" and die.endswith("12")
        is_untrained = die.endswith("4") and sign != "+" and amount == "2"
        if sign and not is_step and not is_untrained:
            typed = quoted(f"{name} {whole}")
            diagnostics.note(
                _("We read {typed} as {die}, without its modifier.", typed=typed, die=die)
            )
            whole = die
        if dice.setdefault(trait, whole) != whole:
            label = label_of(trait) if trait in TRAITS else trait.title()
            dice[trait] = diagnostics.ask(
                _("It gives {trait} twice. Which is right?", trait=label),
                [(each, each) for each in (dice[trait], whole)],
                _("Give {trait} just once.", trait=label),
            )
    diagnostics.keep("" if slug(text) in _NOTHING[1:] else _NAMED_DIE.sub("", text))
    return dice


def _read_picks(text: str, kind: Kind, diagnostics: Diagnostics) -> Iterator[Data]:
    """From "Bloodlust (Major), Mutation ×2"."""
    for item in _ITEM.findall(unwrapped(text)):
        if slug(item) not in _NOTHING:
            label, _stop, talk = (
                item.strip(" .").partition(". ") if "(" not in item else (item.strip(" ."), "", "")
            )
            diagnostics.keep(talk)
            yield from _picks_named(label, kind, diagnostics)


@cache
def _names_of(kind: Kind) -> Vocabulary[str]:
    names = (_bare(entry.name) for entry in index_of(kind).entries)
    return Vocabulary({name: name for name in names})


def _bare(name: str) -> str:
    """Without its number or its aside."""
    return re.split(r" ?(?:[-+−–] ?)?[(\d]", name)[0]


def _picks_named(label: str, kind: Kind, diagnostics: Diagnostics) -> list[Data]:
    """The picks that one label stands for, under the catalogue's own spelling."""
    times = _TIMES.fullmatch(label)
    name = times[1] if times else label
    if len(name) > NAME_LIMIT:
        diagnostics.keep(label)
        return []
    pick, entry = index_of(kind).resolve(Pick.read(name))
    if not entry and (english := spanish.pick_in_english(name, kind)) != name:
        pick, entry = index_of(kind).resolve(Pick.read(english[:NAME_LIMIT]))
    if not entry and (bare := _bare(name)) and (meant := _names_of(kind).read(bare, diagnostics)):
        pick, entry = index_of(kind).resolve(Pick.read(name.replace(bare, meant, 1)))
    # An entry's other name may say more than its own does, as "Immune to Poison" does.
    keeps_name = not entry or (entry.options and not pick.choice)
    data = pick.to_data() | ({"name": entry.name} if entry and not keeps_name else {})
    return [data] * (int(times[2]) if times else 1)


def _foes_abilities(
    bullets: list[tuple[str, str]], gear: list[str], data: Data, diagnostics: Diagnostics
) -> Data:
    """Each attack is an entry of its own, since the catalogue's have a kaiju's damage."""
    picks: list[Data] = []
    attacks: dict[str, Entry] = {}
    is_ours = "given" not in data
    for name, words in bullets:
        if (attack := foes.attack_in(name, words)) and key_of(name) not in attacks:
            attacks[key_of(name)] = attack
            picks.append({"name": name})
        elif (stated := foes.number_in(name)) and not (is_ours and _is_a_pick(name)):
            diagnostics.printed.setdefault(stated[0], str(stated[1]))
            diagnostics.keep("" if key_of(words) in {"", *_OUR_WORDS} else f"{name}: {words}")
        else:
            picks += [
                each | _note(each, words, diagnostics) for each in _named(name, words, diagnostics)
            ]
    for weapon in foes.gear_in(gear, diagnostics):
        if attacks.setdefault(key_of(weapon.name), weapon) is weapon:
            picks.append({"name": weapon.name})
        else:
            diagnostics.keep(f"Gear: {weapon.name} ({weapon.damage})")
    own = (a if is_ours else foes.aimed(a, data["skills"], diagnostics) for a in attacks.values())
    return {"abilities": picks, "catalogue": {"abilities": [each.to_data() for each in own]}}


def _is_a_pick(label: str) -> bool:
    """Whether it is the catalogue's, as "Armor +2 ×3" is and "Armor +40" is not."""
    times = _TIMES.fullmatch(label)
    name = times[1] if times else label
    entry = index_of(Kind.ABILITIES).get(name)
    return bool(entry and _bare(entry.name) != entry.name)


def _read_abilities(
    bullets: list[tuple[str, str]], diagnostics: Diagnostics
) -> tuple[list[Data], dict[str, int]]:
    """The picks, and the totals that the bullets give for Armor and Size."""
    picks: list[Data] = []
    totals: dict[str, int] = {}
    for name, words in bullets:
        if _bare(name) != name and (meant := _STATS.read(_bare(name), diagnostics)):
            name = name.replace(_bare(name), meant.title(), 1)
        numbered = _NUMBERED.fullmatch(name)
        stat, amount = _number_in(numbered) if numbered else ("", 0)
        is_total = stat in _LEAST_TOTAL and amount >= _LEAST_TOTAL[stat]
        if is_total or _INNATE_NAME.fullmatch(key_of(name)):
            totals |= {stat: amount} if is_total else {}
            diagnostics.keep("" if not words or key_of(words) in _OUR_WORDS else f"{name}: {words}")
        else:
            found = _steps_of(stat, amount) or _named(name, words, diagnostics)
            picks += [each | _note(each, words, diagnostics) for each in found]
    return picks, totals


def _making_up(totals: dict[str, int], build: Build, diagnostics: Diagnostics) -> Iterator[Data]:
    """The abilities that a total implies, where nothing that is listed explains it."""
    for stat, total in totals.items():
        now = {"armor": ARMOR, "size": SIZE}[stat] + build.bonus(stat)
        if total == now:
            continue
        said = {"stat": EFFECTS[stat], "total": total}
        if picks := _steps_of(stat, total - now):
            added = f"{worded(Kind.ABILITIES, picks[0]['name'])} ×{len(picks)}"
            diagnostics.note(
                _("It gives {stat} as {total}, so we added {added}.", added=added, **said)
            )
        else:
            diagnostics.note(
                _("It gives {stat} as {total}, but the rules make it {now}.", now=now, **said)
            )
        yield from picks


def _bullets(text: str, diagnostics: Diagnostics) -> Iterator[tuple[str, str]]:
    mark, text = BULLET.strip(), without_page_numbers(text, diagnostics)
    for chunk in text.split(mark) if mark in text else _unbulleted(text):
        own, _gap, talk = chunk.strip().replace(CUT, "\n\n").partition("\n\n")
        diagnostics.keep(talk)
        name, _colon, words = unwrapped(own).partition(":")
        if len(name) > NAME_LIMIT:
            diagnostics.keep(own)
        elif key_of(name.strip()) not in _NOTHING[1:] and any(map(str.isalnum, name)):
            yield spanish.ability_in_english(name.strip(" .")), words.strip()


def _unbulleted(text: str) -> Iterator[str]:
    """An item starts at a name and its colon, or at a bare name after an item that is finished."""
    item: list[str] = []
    for line in text.split("\n"):
        is_finished = item and (item[-1].endswith(".") or _ONLY_A_NAME.fullmatch(item[0]))
        if _NAME_AND_COLON.match(line) or (is_finished and _ONLY_A_NAME.fullmatch(line)):
            yield "\n".join(item)
            item = []
        item += [line] if line or item else []
    yield "\n".join(item)


def _number_in(numbered: re.Match[str]) -> tuple[str, int]:
    return key_of(numbered[1]), int(numbered[3]) * (1 if numbered[2] in ("", "+") else -1)


def _steps_of(stat: str, amount: int) -> list[Data]:
    """Such as two of "Armor +2" for Armor +4. Nothing, if no ability adds up to it."""
    index = index_of(Kind.ABILITIES)
    for step in (1, 2, -1):
        entry, times = index.get(f"{stat} {signed(step)}"), amount // step
        if stat and entry and not amount % step and 0 < times <= PICK_LIMIT:
            return [{"name": entry.name}] * times
    return []


def _named(name: str, words: str, diagnostics: Diagnostics) -> list[Data]:
    index, pace = index_of(Kind.ABILITIES), _FLYING_PACE.search(words)
    if pace:
        english = name if index.get(name) else spanish.pick_in_english(name, Kind.ABILITIES)
        name = exact if index.get(exact := f"{english} (Pace {pace[1]})") else name
    names = name.split("/") if all(map(index.get, name.split("/"))) else [name]
    return [
        pick for each in names for pick in _picks_named(each.strip(), Kind.ABILITIES, diagnostics)
    ]


def _note(pick: Data, words: str, diagnostics: Diagnostics) -> Data:
    """Words that are not the catalogue's own are the player's."""
    entry = index_of(Kind.ABILITIES).resolve(Pick.read(pick))[1]
    if not words or (entry and key_of(words) in {key_of(entry.text), *_EARLIER_WORDS}):
        return {}
    if entry and from_any_language("text", words) == entry.text:
        return {}
    if len(words) > TEXT_LIMIT:
        diagnostics.keep(f"{pick['name']}: {words}")
    return {"note": words[:TEXT_LIMIT]}


_ENTRY_NAMES = [entry.name for kind in Kind for entry in index_of(kind).entries]
_IN_SPANISH = [f"es:{word}" for word in spanish.ATTRIBUTES.values()]
NOTATION = Notation(
    StatBlock(
        find=_find,
        headings=_HEADINGS,
        terms=Vocabulary({word: word for word in (*ATTRIBUTES, *_ENTRY_NAMES, *_IN_SPANISH)}),
        read=_read_block,
        write=_write_block,
        from_sheet=_lines_from,
    ),
    Rows(
        headings=_COLUMNS,
        knows=lambda heading, cell: slug(heading) in _RANK_HEADINGS,
        write=_write_cells,
        read=_read_cells,
    ),
)
