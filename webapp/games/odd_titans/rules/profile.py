"""A titan at a glance: its parts in a few words, its numbers, its rolls and its looks."""

from collections.abc import Iterator

from webapp.core.looks import Body, Features
from webapp.core.report import NamedRoll, Stat, Summary
from webapp.core.words import plain_slug
from webapp.games.odd_titans.document import Attack, Kind, Place, Score, Titan, Unit
from webapp.games.odd_titans.rules import combat
from webapp.games.odd_titans.rules.effects import SpecialAttack, workings_of
from webapp.i18n import _, lazy, lazy_pgettext, pgettext
from webapp.i18n.formats import joined

ROLES = {
    Place.HEAD: lazy_pgettext("unit", "control"),
    Place.HEART: lazy_pgettext("unit", "power"),
    Place.LIMBS: lazy_pgettext("unit", "action"),
}
BLAST, RANGED = lazy_pgettext("tag", "blast"), lazy("ranged")
MANOEUVRES, MOVE_TWICE, HARD_COVER = lazy("Manoeuvres"), lazy("Move twice"), lazy("Hard cover")

_KINDS = {Kind.MECHA: lazy("Mecha titan"), Kind.MONSTER: lazy("Monster titan"), None: lazy("Titan")}
_SAVE = f"d{combat.SAVE_DIE}"
_ELEMENTS = {
    "fire": ("fire", "flame", "lava", "fuego", "llamarada"),
    "acid": ("acid", "venom", "slime", "acido", "veneno", "baba"),
    "ice": ("ice", "frost", "hielo", "escarcha"),
    "lightning": ("lightning", "spark", "relampago", "chispa"),
}


def damage_text(attack: Attack) -> str:
    """Return an attack's damage in words, such as "d8 blast"."""
    return joined(filter(None, (attack.die, BLAST if attack.blast else "")), " ")


def stats_of(titan: Titan) -> Iterator[Stat]:
    """Yield the four numbers that stay in view."""
    hps = {place: titan.unit(place).hp for place in Place}
    working = " + ".join(f"{place.label} {hp}" for place, hp in hps.items())
    meaning = _("Each unit loses its own HP first, and then its STR.")
    yield Stat("total_hp", _("Total HP"), sum(hps.values()), working, meaning)
    best = max(titan.attacks, key=lambda attack: attack.sides, default=Attack())
    die, title = (str(best.die), best.title) if best.die else (lazy_pgettext("die", "none"), "")
    yield Stat("best_hit", _("Best hit"), die, title, _("Its biggest die. Attacks always hit."))
    guard = max(combat.SHIELDS, key=lambda place: titan.unit(place).dex)
    meaning = _("How often another unit can take a blow for the Head.")
    yield _chance("shield", pgettext("chance", "Shield"), titan, guard, Score.DEX, meaning)
    meaning = _("How often it keeps its HP after a manoeuvre.")
    yield _chance("stamina", _("Stamina"), titan, Place.HEAD, Score.WIL, meaning)


def _chance(key: str, label: str, titan: Titan, place: Place, score: Score, meaning: str) -> Stat:
    number = titan.unit(place).scores[score]
    chance, working = (
        combat.save_chance(number),
        _("{unit} {score} {number}", unit=place.label, score=score.label, number=number),
    )
    return Stat(key, label, int(100 * chance), working, meaning, combat.in_percent(chance))


def summary_of(titan: Titan) -> Summary:
    """Return its card. Wordy effects come last, so that there is room for all three units."""
    units = [_unit_line(place, titan.unit(place)) for place in Place]
    manoeuvres = [(each.title, each.effect) for each in titan.manoeuvres]
    effects = [(each.title, each.effect) for each in titan.attacks if each.effect]
    return Summary(
        kind=_KINDS[titan.kind],
        scores=tuple(
            (_("{unit} HP", unit=place.label), str(titan.unit(place).hp)) for place in Place
        ),
        abilities=(*units, *manoeuvres, *effects),
    )


def _unit_line(place: Place, unit: Unit) -> tuple[str, str]:
    """Its attacks are in the label, which is all that a crowded roster shows."""
    numbers = [_("Armour {armour}", armour=unit.armour)] if unit.armour else []
    numbers += (f"{score.label} {value}" for score, value in unit.scores.items())
    attacks = ", ".join(f"{each.title} {damage_text(each)}".strip() for each in unit.attacks)
    return f"{place.label}: {attacks}" if attacks else place.label, ", ".join(numbers)


def rolls_of(titan: Titan) -> Iterator[NamedRoll]:
    """Yield its buttons for the dice page."""
    for place in Place:
        yield from _unit_rolls(place, titan)
    for manoeuvre in titan.manoeuvres:
        if isinstance(blows := workings_of(manoeuvre, titan), SpecialAttack):
            note = _("Roll for each blow and each target.")
            yield NamedRoll(MANOEUVRES, manoeuvre.title, str(blows.attack.die), note)
    note = _("Roll {wil} or under, or every unit drops to 0 HP.", wil=titan.units.head.wil)
    yield NamedRoll(MANOEUVRES, _("Save against exhaustion"), _SAVE, note)
    for label, sides, note in (
        (
            _("Enhanced"),
            combat.ENHANCED_DIE,
            _("Any attack on an ordinary creature. It is blast too."),
        ),
        (
            _("Impaired"),
            combat.IMPAIRED_DIE,
            _("An ordinary creature's attack on a unit, unless it is blast."),
        ),
        (_("Trample"), combat.CRUSH_DIE, _("To all in the path who fail a DEX save.")),
        (pgettext("noun", "Fall"), combat.CRUSH_DIE, _("To all beneath, when the Head goes down.")),
    ):
        yield NamedRoll(_("Big and small"), label, f"d{sides}", note)


def _unit_rolls(place: Place, titan: Titan) -> Iterator[NamedRoll]:
    unit = titan.unit(place)
    for attack in unit.attacks:
        if attack.die:
            note = (
                _("Blast: roll for each target.") if attack.blast else _("Take off their Armour.")
            )
            yield NamedRoll(place.label, attack.title, attack.die, note)
    for score, target in unit.scores.items():
        if score is Score.STR:
            note = _("Roll {target} or under, less any STR lost.", target=target)
        else:
            note = _("Roll {target} or under.", target=target)
        yield NamedRoll(place.label, _("{score} save", score=score.label), _SAVE, note)


def features_of(titan: Titan) -> Features:
    """Return what its picture should show."""
    units = [titan.unit(place) for place in Place]
    names = [attack.name for attack in titan.attacks] + [each.name for each in titan.manoeuvres]
    shots = [each.name for each in titan.units.head.attacks if each.ranged or each.blast]
    return Features(
        wings=bool(_words(names) & {"wing", "ala"}),
        plates=min(max(unit.armour for unit in units), combat.HIGHEST_ARMOUR),
        bulk=min(max(unit.str for unit in units), combat.HIGHEST_SCORE) / combat.HIGHEST_SCORE,
        breath=_element(shots) if shots else None,
        likely_body=Body.ROBOT if titan.is_mecha else Body.LIZARD,
    )


def _words(names: list[str]) -> set[str]:
    return {word.removesuffix("s") for name in names for word in plain_slug(name).split("-")}


def _element(names: list[str]) -> str:
    words = _words(names)
    return next((key for key, signs in _ELEMENTS.items() if words.intersection(signs)), "energy")
