"""Pages where a game master adds to the catalogues and corrects them, for a table or one kaiju."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, cast
from urllib.parse import urlencode

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict
from wtforms import FieldList, Form, FormField

from webapp.core.document import Monster
from webapp.core.words import quoted
from webapp.errors import Refusal, refused_as
from webapp.exchange import json_file
from webapp.games.savage_kaiju.document import HouseRules, Kaiju
from webapp.games.savage_kaiju.rules import entries
from webapp.games.savage_kaiju.rules.build import Build
from webapp.games.savage_kaiju.rules.catalogue import built_in, laid_over, named_in
from webapp.games.savage_kaiju.rules.damage import in_english_dice, worded_dice
from webapp.games.savage_kaiju.rules.editing import Amendment, renamed_from, take
from webapp.games.savage_kaiju.rules.entries import (
    EFFECTS,
    Building,
    Catalogue,
    Entry,
    Kind,
    Listing,
)
from webapp.games.savage_kaiju.rules.traits import SKILLS, Rank, label_of
from webapp.games.savage_kaiju.rules.words import in_english, need_in_english, need_worded, worded
from webapp.games.savage_kaiju.web.shelves import price_of
from webapp.i18n import _, lazy, lazy_pgettext
from webapp.i18n.formats import listed
from webapp.storage.monsters import Edit, Saved, monsters_at
from webapp.storage.tables import GameTable
from webapp.web.access import Right, db, open_saved, open_table, visitor
from webapp.web.forms import Needed, Notes, Pick, Text
from webapp.web.saving import change_table, save_change, table_of
from webapp.web.templating import tell

blueprint = Blueprint("kaiju_catalogue", __name__, url_prefix="/savage-kaiju/catalogue")

# What each list is called, and the making of something new for it.
PARTS = {
    Kind.ABILITIES.value: (Kind.ABILITIES.label, lazy("New ability")),
    Kind.HINDRANCES.value: (Kind.HINDRANCES.label, lazy("New Hindrance")),
    Kind.EDGES.value: (Kind.EDGES.label, lazy("New Edge")),
    "buildings": (lazy("Buildings"), lazy("New building")),
}
_PART = f"<any({', '.join(PARTS)}):part>"
_SPARE_ROWS = 2
_WORD_LISTS = ("needs", "options")
_EFFECT_LISTS = ("effects", "major_effects")
_BRACKETED = r"\([^()]*\)"
_ASKS = {entries.Asks.ATTRIBUTE.value: lazy("Attribute"), entries.Asks.SKILL.value: lazy("Skill")}
_SWITCHES = ("banned", "once_per_rank")


class _EffectForm(Form):
    what = Pick(lazy("It changes"), choices=[("", lazy("Nothing")), *EFFECTS.items()])
    amount = Text(lazy_pgettext("kaiju", "By"))


class _ListingForm(Form):
    name = Needed(lazy("Name"))
    text = Text(lazy("What does it do?"))


class _BuildingForm(_ListingForm):
    toughness = Needed(lazy("Toughness"))
    armor = Text(lazy("Armor"), default=Building.model_fields["armor"].default)
    wounds = Text(lazy_pgettext("kaiju", "Wounds"), default=Building.model_fields["wounds"].default)


class _EntryForm(_ListingForm):
    cost = Text(lazy("Points"))
    times = Text(lazy("Most times"))
    severity = Pick(
        lazy("How bad is it?"),
        choices=[("", lazy("Minor or Major")), *((w.value, w.label) for w in entries.Weight)],
    )
    rank = Pick(
        lazy_pgettext("kaiju", "Rank"),
        choices=[(each.value if each.number else "", each.label) for each in Rank],
    )
    needs = Text(lazy("What does it need?"))
    effects = FieldList(FormField(_EffectForm), max_entries=len(EFFECTS) + _SPARE_ROWS)
    major_effects = FieldList(FormField(_EffectForm), max_entries=len(EFFECTS) + _SPARE_ROWS)
    damage = Text(lazy("Damage"))
    ap = Text(lazy("AP"))
    skill = Pick(
        lazy("It rolls"), choices=[("", label_of("fighting")), *((s, label_of(s)) for s in SKILLS)]
    )
    element = Text(lazy("What does it breathe in the picture?"))
    shelf = Text(lazy("Shelf"))
    family = Text(lazy("It is one version of"))
    asks = Pick(lazy("The player chooses"), choices=[("", lazy("No trait")), *_ASKS.items()])
    options = Text(lazy("Or chooses one of these"))
    once_per_rank = Pick(
        lazy("How often?"), choices=[("", lazy("As above")), ("yes", lazy("Once per Rank"))]
    )
    banned = Pick(lazy("Is it allowed?"), choices=[("", lazy("Allowed")), ("yes", lazy("Banned"))])


def _reworded(
    data: dict[str, Any],
    part: str,
    word: Callable[[str, str], str],
    need: Callable[[str], str],
    dice: Callable[[str], str],
) -> dict[str, Any]:
    """A form has the game's own words in the reader's language, and a listing in English."""
    ways: dict[str, Callable[[Any], object]] = {
        "name": lambda name: str(word(part, name)),
        "text": lambda text: str(word("text", text)),
        "shelf": lambda shelf: str(word("shelf", shelf)),
        "family": lambda family: str(word("family", family)),
        "element": lambda element: str(word("element", element)),
        "options": lambda options: [str(word("options", each.strip())) for each in options],
        "needs": lambda needs: [need(each.strip()) for each in needs],
        "damage": dice,
    }
    return data | {name: way(data[name]) for name, way in ways.items() if data.get(name)}


def _form_for(part: str, old: Listing | None, posted: MultiDict[str, str] | None) -> Form:
    data = _reworded(old.to_data(), part, worded, need_worded, worded_dice) if old else {}
    if part == "buildings":
        return _BuildingForm(posted, data=data)
    data |= {name: ", ".join(data.get(name, ())) for name in _WORD_LISTS}
    data |= {name: "yes" if data.get(name) else "" for name in _SWITCHES}
    for name in _EFFECT_LISTS:
        rows = [{"what": what, "amount": amount} for what, amount in data.get(name, {}).items()]
        data[name] = rows + [{}] * _SPARE_ROWS
    return _EntryForm(posted, data=data)


def _listing_from(
    form: Form, part: str, shown: Listing | None, newest: Listing | None, names: Iterable[str]
) -> Listing:
    """The newest listing, with just what was changed in a form that began as `shown`.

    `names` are those of the catalogue's entries.
    """
    # A comma parts two words, unless it is in brackets or in a name.
    whole = (re.escape(name) for name in names if "," in name)
    word = re.compile(rf"(?:{'|'.join([*whole, _BRACKETED])}|[^,])+", re.IGNORECASE)
    typed = _read(form, part, shown, word)
    if not shown:
        return typed
    untouched = dict(_read(_form_for(part, shown, None), part, shown, word))
    changes = {name: value for name, value in typed if value != untouched[name]}
    return (newest or shown).changed(**changes, source=entries.Source.HOME_MADE)


def _read(form: Form, part: str, old: Listing | None, word: re.Pattern[str]) -> Listing:
    data: dict[str, Any] = (old.to_data() if old else {}) | form.data
    data |= {"name": data["name"] or "", "source": entries.Source.HOME_MADE}
    is_building = isinstance(form, _BuildingForm)
    for name in () if is_building else _WORD_LISTS:
        data[name] = [each for each in word.findall(data[name] or "") if each.strip()]
    for name in () if is_building else _EFFECT_LISTS:
        data[name] = _effects(name, data[name])
    data = _reworded(data, part, in_english, need_in_english, in_english_dice)
    return Building.read(data) if is_building else Entry.read(data)


def _effects(name: str, rows: list[dict[str, str | None]]) -> dict[str, int]:
    effects: dict[str, int] = {}
    for place, row in enumerate(rows):
        what, amount, path = row["what"], row["amount"], f"{name}[{place}]"
        if not what and amount:
            raise Refusal(_("Choose what this number changes, or clear it."), f"{path}.what")
        if what in effects:
            raise Refusal(_("This is here twice. Keep one of them."), f"{path}.what")
        if what:
            with refused_as(f"{path}.amount"):
                effects[what] = entries.read_effect("" if amount is None else amount)
    return effects


@dataclass(frozen=True)
class Owner:
    """Whose catalogue it is: a table's, or that of a kaiju which sits at none."""

    name: str
    own: Catalogue
    query: dict[str, str]
    back: str
    is_table: bool = False
    save: Callable[[Amendment], object] | None = None  # None for a visitor who may only look
    users: Callable[[], Sequence[Monster]] = tuple
    visitors_kaiju: Saved | None = None  # whose wizard they came from

    def listings(self, part: str) -> tuple[Listing, ...]:
        """Return one list of its catalogue, with what is built in."""
        return laid_over(getattr(built_in(), part), getattr(self.own, part))

    def amend(self, amendment: Amendment) -> None:
        """Save a change."""
        assert self.save
        self.save(amendment)

    def holders(self, amendment: Amendment) -> list[str]:
        """Return the names of the kaiju that have picked what a change is to."""
        kaiju = (each for each in self.users() if isinstance(each, Kaiju))
        return [each.title for each in kaiju if amendment.picks_on(each)]

    def list_url(self, part: str) -> str:
        """Return the address of its catalogue, with one list open."""
        return url_for(".index", **self.query, open=part)  # type: ignore[arg-type]


@blueprint.get("")
def index() -> str:
    """Show a catalogue."""
    words = {"price_of": price_of, "needs_of": _needs_of, "worded_dice": worded_dice}
    return _page("index", _owner(), effects=EFFECTS, kind_of=Kind, **words)


@blueprint.route(f"/{_PART}", methods=["GET", "POST"])
def edit(part: str) -> ResponseReturnValue:
    """Add a listing, or change one."""
    owner = _owner(to_change=True)
    old = named_in(owner.listings(part), request.args.get("entry", ""))
    shown = _as_shown(part) or old
    form, notes = _form_for(part, shown, request.form or None), Notes()
    if request.method == "POST":
        try:
            names = [each.name for kind in Kind for each in owner.listings(kind)]
            new = _listing_from(form, part, shown, old, names)
            _put(owner, part, old, renamed_from(shown, new, part) if shown else new)
        except Refusal as refusal:
            notes = Notes(faults=refusal.faults)
        else:
            if owner.visitors_kaiju and part in list(Kind) and "give" in request.form:
                return _give(owner.visitors_kaiju, Kind(part), cast(Entry, new))
            tell(_("{name} is saved.", name=worded(part, new.name)))
            return redirect(owner.list_url(part), 303)
    page = _page("edit", owner, part=part, old=old, shown=shown, form=form, notes=notes)
    return page, 422 if notes.unsaved else 200


@blueprint.post(f"/{_PART}/remove")
def remove(part: str) -> ResponseReturnValue:
    """Throw away a listing of the owner's own. If any kaiju has picked it, ask first."""
    owner = _owner(to_change=True)
    if old := named_in(getattr(owner.own, part), request.args.get("entry", "")):
        amendment = Amendment(part, old.name, None)
        if "sure" not in request.form and (holders := owner.holders(amendment)):
            return _page("remove", owner, part=part, old=old, holders=holders, amendment=amendment)
        owner.amend(amendment)
    tell(_("Your change is gone from the list."))
    return redirect(owner.list_url(part), 303)


def _needs_of(entry: Entry) -> str:
    return listed(map(need_worded, entry.needs))


def _page(name: str, owner: Owner, **context: object) -> str:
    template = f"games/savage_kaiju/catalogue/{name}.html"
    return render_template(template, owner=owner, parts=PARTS, worded=worded, **context)


def _give(saved: Saved, kind: Kind, entry: Entry) -> ResponseReturnValue:
    """Put a new entry on the kaiju that it was made for, or lead to its choices."""
    step = url_for("wizard.show", monster_id=saved.id, slug=kind.value)
    if entry.has_choices or entry.banned or (kind is Kind.HINDRANCES and not entry.severity):
        return redirect(f"{step}?{urlencode({'made': entry.name})}#made", 303)

    def given(monster: Monster) -> Monster:
        kaiju = cast(Kaiju, monster)
        # At a table, a kaiju has a copy only of the entries that it uses.
        kaiju = Amendment(kind, entry.name, entry).of_kaiju(kaiju)
        return kaiju if Build(kaiju).named(entry.name) else take(kaiju, kind, entry.name)

    save_change(open_saved(saved.id, Right.EDIT), given, Edit())
    tell(_("{name} now has {entry}.", name=saved.monster.title, entry=worded(kind, entry.name)))
    return redirect(step, 303)


def _as_shown(part: str) -> Listing | None:
    """The listing as it was when the posted form was opened."""
    text, kind = request.form.get("shown"), Building if part == "buildings" else Entry
    return kind.read(json_file.parse(text)) if text else None


def _put(owner: Owner, part: str, old: Listing | None, new: Listing) -> None:
    rival = named_in(owner.listings(part), new.name)
    # An equal rival is what the first half of a double tap saved.
    if rival and rival not in (old, new) and not _goes_back_to(rival, old, owner.own, part):
        name = quoted(str(worded(part, new.name)))
        raise Refusal(_("{name} is in the list already. Pick another name.", name=name), "name")
    owner.amend(Amendment(part, old.name if old else "", new))


def _goes_back_to(rival: Listing, old: Listing | None, own: Catalogue, part: str) -> bool:
    """Whether a renamed built-in entry is taking its first name again."""
    was_called = map(entries.key_of, old.also if isinstance(old, Entry) else ())
    return entries.key_of(rival.name) in was_called and rival not in getattr(own, part)


def _owner(to_change: bool = False) -> Owner:
    if table_id := request.args.get("table"):
        owner = _table_owner(open_table(table_id))
    elif monster_id := request.args.get("monster"):
        owner = _kaiju_owner(open_saved(monster_id, Right.EDIT))
    else:
        owner = Owner("", Catalogue(), {}, url_for("monsters.index"))
    if to_change and not owner.save:
        abort(
            403, _("Only the host of a table, or the owner of a kaiju, can change its catalogue.")
        )
    return owner


def _table_owner(table: GameTable) -> Owner:
    rules = table.house_rules
    if not isinstance(rules, HouseRules):
        abort(404, _("That table plays another game, which has no catalogue."))

    def save(amendment: Amendment) -> None:
        change_table(table.id, partial(_table_after, amendment), partial(_monster_after, amendment))

    def users() -> list[Monster]:
        return [saved.monster for saved in monsters_at(db(), table.id)]

    is_host = visitor().right_at(table.id) is Right.OWN
    back = url_for("tables.show", table_id=table.id)
    query = {"table": table.id}
    return Owner(table.name, rules.catalogue, query, back, True, save if is_host else None, users)


def _kaiju_owner(saved: Saved) -> Owner:
    kaiju, table = saved.monster, table_of(saved)
    if not isinstance(kaiju, Kaiju):
        abort(404, _("That monster is from another game, which has no catalogue."))
    back = url_for("wizard.show", monster_id=saved.id, slug=Kind.ABILITIES.value)
    query = {"monster": saved.id}
    if table and isinstance(table.house_rules, HouseRules):
        return replace(_table_owner(table), query=query, back=back, visitors_kaiju=saved)

    def save(amendment: Amendment) -> None:
        save_change(saved, partial(_monster_after, amendment), Edit())

    return Owner(kaiju.title, kaiju.catalogue, query, back, False, save, lambda: [kaiju], saved)


def _table_after(amendment: Amendment, table: GameTable) -> GameTable:
    rules = cast(HouseRules, table.house_rules)
    catalogue = amendment.of_catalogue(rules.catalogue)
    return replace(table, house_rules=rules.changed(catalogue=catalogue))


def _monster_after(amendment: Amendment, monster: Monster) -> Monster:
    return amendment.of_kaiju(monster) if isinstance(monster, Kaiju) else monster
