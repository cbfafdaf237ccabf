"""Binds rendered sections into one PDF: its bookmarks, tags, boxes to fill in and photos."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import sha256
from io import BytesIO
from typing import Any, NamedTuple

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DecodedStreamObject,
    DictionaryObject,
    Fit,
    FloatObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
    TextStringObject,
)

from webapp.core.document import ATTACHMENT
from webapp.printing.engines import Rendered
from webapp.printing.fields import FormField, fields_on
from webapp.printing.markup import Section
from webapp.printing.options import MARGIN_MM, PrintOptions
from webapp.printing.pages import PageSetup
from webapp.printing.tagging import Content, Tag

_POINTS_PER_MM = 72 / 25.4

_PRINTS = 1 << 2
_MANY_LINES = 1 << 12
_GREY = 0.7
_CROSS = b"0.78 0.16 0.12 RG 1.2 w 1 J 2 2 m 8 8 l 2 8 m 8 2 l S"


class Place(NamedTuple):
    """Where one of a section's pages has gone."""

    leaf: PageObject
    lift: float = 0.0  # how far above the leaf's foot it begins
    drawing: IndirectObject | None = None  # which holds it, if it is half of its leaf


def bind_pdf(
    parts: Sequence[tuple[Section, PageSetup, Rendered]],
    options: PrintOptions,
    title: str,
    attachment: bytes | None,
) -> bytes:
    """Join sections into one file, with half pages paired and the monster file attached."""
    writer = PdfWriter()
    writer.pdf_header = "%PDF-1.7"
    photos, leaves, bookmarks = _Photos(writer), _Leaves(writer), _Bookmarks(writer)
    form = _Form(writer) if options.fillable else None
    structure = _Structure(writer) if any(rendered.tags for *_, rendered in parts) else None
    spoken = Counter(section.language for section, *_ in parts).most_common(1)[0][0]
    for section, setup, rendered in parts:
        reader, places = PdfReader(BytesIO(rendered.pdf)), []
        for number, page in enumerate(reader.pages):
            fields = list(fields_on(page, foot=setup.bottom_mm * _POINTS_PER_MM))
            page.annotations = None
            photos.share(page)
            if section.language is not spoken and not structure:
                _mark_language(page, section)
            place = leaves.add_half(page) if section.half else leaves.add_whole(page)
            places.append(place)
            if number == 0:
                bookmarks.add(section, place, float(page.mediabox.height))
            if form:
                for field in fields:
                    form.add(field, place.leaf, place.lift)
        if structure:
            structure.add(section, rendered.tags, places)
        writer.reset_translation(reader)  # or the writer would keep every reader alive
    if structure:
        structure.finish()
    if form:
        form.finish()
    if attachment is not None:
        _attach(writer, attachment)
    _describe(writer, title, spoken.code, maker=parts[0][2].maker)
    output = BytesIO()
    writer.write(output)
    return output.getvalue()


class _Photos:
    """The photos that are in the PDF already."""

    def __init__(self, writer: PdfWriter) -> None:
        self._writer = writer
        self._kept: dict[bytes, IndirectObject] = {}

    def share(self, page: PageObject) -> None:
        for holder, name in _images(page):
            image = holder[name]
            layers = (image, image["/SMask"]) if "/SMask" in image else (image,)
            # Still compressed: the image's own `get_data` would unpack every pixel.
            key = sha256(b"".join(map(StreamObject.get_data, layers))).digest()
            if key not in self._kept:
                self._kept[key] = image.clone(self._writer).indirect_reference
            holder[name] = self._kept[key]


def _images(drawing: Any) -> Iterator[tuple[Any, str]]:
    if "/Resources" not in drawing or "/XObject" not in drawing["/Resources"]:
        return
    holder = drawing["/Resources"]["/XObject"]
    for name in list(holder):
        if holder[name]["/Subtype"] == "/Image":
            yield holder, name
        else:
            yield from _images(holder[name])


class _Leaves:
    """Puts whole pages on leaves of their own, and half pages two to a leaf."""

    def __init__(self, writer: PdfWriter) -> None:
        self._writer = writer
        self._half_full: tuple[PageObject, IndirectObject] | None = None

    def add_whole(self, page: PageObject) -> Place:
        self._half_full = None
        return Place(self._writer.add_page(page))

    def add_half(self, page: PageObject) -> Place:
        width, height = float(page.mediabox.width), float(page.mediabox.height)
        contents: Any = page["/Contents"]
        resources = page.raw_get("/Resources").clone(self._writer)
        drawing = _add_drawing(self._writer, contents.get_data(), page.mediabox, resources)
        if self._half_full:
            (leaf, upper), self._half_full = self._half_full, None
            self._draw(leaf, Upper=upper, Lower=drawing)
            return Place(leaf, 0.0, drawing)
        leaf = self._writer.add_blank_page(width, 2 * height)
        self._half_full = leaf, drawing
        self._draw(leaf, Upper=drawing)
        return Place(leaf, height, drawing)

    def _draw(self, leaf: PageObject, **halves: IndirectObject) -> None:
        middle, margin = leaf.mediabox.height / 2, MARGIN_MM * _POINTS_PER_MM
        commands = [
            f"q 1 0 0 1 0 {middle:.3f} cm /Upper Do Q",
            "/Lower Do" if "Lower" in halves else "",
            f"0.6 G 0.4 w {margin:.3f} {middle:.3f} m",  # the line to cut along
            f"{leaf.mediabox.width - margin:.3f} {middle:.3f} l S",
        ]
        contents = _add_stream(self._writer, "\n".join(commands).encode())
        leaf.update(_entries(Contents=contents, Resources={"XObject": halves}))


class _Bookmarks:
    def __init__(self, writer: PdfWriter) -> None:
        self._writer = writer
        self._group = ""
        self._parent: IndirectObject | None = None

    def add(self, section: Section, place: Place, height: float) -> None:
        leaf, lift, _ = place
        top = Fit.xyz(left=0, top=lift + height)
        mark = partial(self._writer.add_outline_item, page_number=leaf, fit=top)
        if section.group != self._group:
            self._group, self._parent = section.group, None
            if section.group:
                self._parent = mark(title=section.group)
        if section.title:
            mark(title=section.title, parent=self._parent)


class _Structure:
    """The tags of all the sections, as one tree. Each section has its own language."""

    def __init__(self, writer: PdfWriter) -> None:
        self._writer = writer
        self._root = self._new(Type="/StructTreeRoot")
        self._document = self._new(S="/Document", P=self._root.indirect_reference)
        self._sections: list[object] = []
        self._owners: list[dict[int, object]] = []  # for each page, the element of each mark

    def add(self, section: Section, tags: tuple[Tag, ...], places: Sequence[Place]) -> None:
        pages: list[tuple[Place, dict[int, object]]] = [(place, {}) for place in places]
        for place, owners in pages:
            holder: Any = (place.drawing or place.leaf).get_object()
            holder.update(_entries(StructParents=len(self._owners)))
            self._owners.append(owners)
        element = self._element(Tag("Sect", tags), self._document, pages)
        element.update(_entries(Lang=TextStringObject(section.language.code)))
        self._sections.append(element.indirect_reference)

    def finish(self) -> None:
        self._document.update(_entries(K=self._sections))
        numbers: list[object] = []
        for key, owners in enumerate(self._owners):
            marks = range(max(owners, default=-1) + 1)
            # Decoration has no element, but some readers stumble over a gap.
            numbers += key, [owners.get(mark, self._document.indirect_reference) for mark in marks]
        parents = self._new(Nums=numbers).indirect_reference
        self._root.update(_entries(K=self._document.indirect_reference, ParentTree=parents))
        tagged = _entries(StructTreeRoot=self._root.indirect_reference, MarkInfo={"Marked": True})
        self._writer.root_object.update(tagged)

    def _element(
        self, tag: Tag, parent: DictionaryObject, pages: Sequence[tuple[Place, dict[int, object]]]
    ) -> DictionaryObject:
        element = self._new(S=f"/{tag.role}", P=parent.indirect_reference)
        children: list[object] = []
        for child in tag.children:
            if not isinstance(child, Content):
                children.append(self._element(child, element, pages).indirect_reference)
                continue
            place, owners = pages[child.page]
            owners[child.mark], leaf = element.indirect_reference, place.leaf.indirect_reference
            # A bare number means a mark on the element's own page.
            is_on_own_page = element.setdefault(NameObject("/Pg"), leaf) == leaf
            within = {"Stm": place.drawing} if place.drawing else {}
            reference = {"Type": "/MCR", "Pg": leaf, "MCID": child.mark, **within}
            children.append(child.mark if is_on_own_page and not within else reference)
        element.update(_entries(K=children))
        if tag.description:
            element.update(_entries(Alt=TextStringObject(tag.description)))
        return element

    def _new(self, **values: object) -> DictionaryObject:
        element = _add_object(self._writer, DictionaryObject()).get_object()
        assert isinstance(element, DictionaryObject)
        element.update(_entries(**values))
        return element


def _mark_language(page: PageObject, section: Section) -> None:
    """Where there are no tags, a page's drawing commands can still say what language it is in."""
    contents: Any = page["/Contents"]
    start = f"/Span <</Lang ({section.language.code})>> BDC\n".encode()
    contents.set_data(start + contents.get_data() + b"\nEMC")


def _attach(writer: PdfWriter, data: bytes) -> None:
    file = writer.add_attachment(ATTACHMENT, b"")
    stream = _add_stream(
        writer, data, Type="/EmbeddedFile", Subtype="/application/json", Params={"Size": len(data)}
    )
    file.pdf_object.update(_entries(EF={"F": stream}, AFRelationship="/Source"))


def _describe(writer: PdfWriter, title: str, language: str, maker: str) -> None:
    writer.add_metadata({"/Title": title, "/Creator": "Stompsheet", "/Producer": maker})
    # Figures, rulers and hexes are only right at actual size.
    preferences = {"PrintScaling": "/None", "DisplayDocTitle": True}
    spoken = TextStringObject(language)
    writer.root_object.update(_entries(ViewerPreferences=preferences, Lang=spoken))


class _Form:
    """The boxes of a fillable PDF, laid over its printed pages.

    PlutoPrint makes none, and WeasyPrint's would clash by name between monsters.
    """

    def __init__(self, writer: PdfWriter) -> None:
        self._writer = writer
        self._fields: list[IndirectObject] = []
        self._tick_looks = {
            "Yes": _add_drawing(writer, _CROSS, (0, 0, 10, 10), {}),
            "Off": _add_drawing(writer, b"", (0, 0, 10, 10), {}),
        }

    def add(self, field: FormField, page: PageObject, lift: float) -> None:
        """`lift` is how far above the foot of `page` the field's own page begins."""
        left, bottom, right, top = field.box
        widget = _entries(
            Type="/Annot",
            Subtype="/Widget",
            Rect=(left, bottom + lift, right, top + lift),
            P=page.indirect_reference,
            F=_PRINTS,
            # Fields of one name share one value, and a full stop would make a family of them.
            T=TextStringObject(f"{field.label.replace('.', '')} #{len(self._fields) + 1}"),
            TU=TextStringObject(field.label),
        )
        widget.update(self._entries_for(field.kind, right - left, top - bottom))
        reference = _add_object(self._writer, widget)
        self._fields.append(reference)
        if page.annotations is None:
            page.update(_entries(Annots=[], Tabs="/R"))
        assert page.annotations is not None
        page.annotations.append(reference)

    def finish(self) -> None:
        helvetica = _entries(
            Type="/Font", Subtype="/Type1", BaseFont="/Helvetica", Encoding="/WinAnsiEncoding"
        )
        fonts = {"Helv": _add_object(self._writer, helvetica)}
        form = _entries(Fields=self._fields, DR={"Font": fonts}, DA=_typeface(0))
        self._writer.root_object.update(_entries(AcroForm=_add_object(self._writer, form)))

    def _entries_for(self, kind: str, width: float, height: float) -> DictionaryObject:
        if kind == "tick":
            return _entries(FT="/Btn", V="/Off", AS="/Off", AP={"N": self._tick_looks})
        if kind == "lines":
            # Nothing is printed under this one, so it draws a frame to show that it is there.
            frame = f"{_GREY} G 0.5 w 0.5 0.5 {width - 1:.2f} {height - 1:.2f} re S".encode()
            look = _add_drawing(self._writer, frame, (0, 0, width, height), {})
            return _entries(
                FT="/Tx", Ff=_MANY_LINES, DA=_typeface(10), AP={"N": look}, MK={"BC": [_GREY]}
            )
        return _entries(FT="/Tx", DA=_typeface(0), Q=int(kind == "number"))


def _typeface(size: int) -> TextStringObject:
    """At size 0, the viewer fits the text to the box."""
    return TextStringObject(f"/Helv {size} Tf 0 g")


def _pdf_value(value: Any) -> PdfObject:
    """A string stands for a name, such as "/Form". Text must come as a `TextStringObject`."""
    match value:
        case PdfObject():
            return value
        case bool():
            return BooleanObject(value)
        case int():
            return NumberObject(value)
        case float():
            return FloatObject(round(value, 3))
        case str():
            return NameObject(value)
        case dict():
            return _entries(**value)
        case _:
            return ArrayObject(map(_pdf_value, value))


def _entries(**values: object) -> DictionaryObject:
    return DictionaryObject(
        {NameObject(f"/{key}"): _pdf_value(each) for key, each in values.items()}
    )


def _add_object(writer: PdfWriter, value: PdfObject) -> IndirectObject:
    # A writer numbers the copy of any object that has a place for a number.
    value.indirect_reference = None
    reference = value.clone(writer).indirect_reference
    assert reference is not None
    return reference


def _add_stream(writer: PdfWriter, data: bytes, **values: object) -> IndirectObject:
    stream = DecodedStreamObject()
    stream.set_data(data)
    stream.update(_entries(**values))
    return _add_object(writer, stream.flate_encode())


def _add_drawing(writer: PdfWriter, data: bytes, box: object, resources: object) -> IndirectObject:
    """Drawing commands that a page or a form field can place as one thing."""
    return _add_stream(
        writer, data, Type="/XObject", Subtype="/Form", BBox=box, Resources=resources
    )
