"""Turns bytes into text, whichever program saved them."""

import codecs
import re
from contextlib import suppress

from webapp.core.fields import without_terminal_codes
from webapp.core.text import Diagnostics
from webapp.errors import Refusal
from webapp.i18n import _, lazy
from webapp.i18n.formats import number

NOT_OURS = lazy(
    "We can't read this kind of file. Use a monster file (.json), a PDF, a "
    "spreadsheet (.xlsx, .xls, .ods or .csv) or plain text."
)

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_OLD_ENCODINGS = (
    "cp1252", "mac_roman", "cp1250", "cp1251", "cp1253", "cp1254", "cp1257", "cp850",
    "cp932", "gbk", "cp950", "cp949",
)  # fmt: skip
_SAMPLE = 4096
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
# What another alphabet looks like when it is read as Western European.
_GARBLED = re.compile(
    "[À-ÖØ-öø-ÿ]{3}|[a-z][À-ÖØ-ÞŠŒŽŸ]|[ƒˆ˜‚‰¤¦¨¬¯¸]|[A-Za-zÀ-ÿ][¡-¬±-³µ¶¹¼-¿†‡‹›][A-Za-zÀ-ÿ]"
)


def decode(data: bytes, diagnostics: Diagnostics) -> str:
    """Return the text with plain line ends. Ask if its letters could be of several alphabets."""
    encoding = _unicode_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            raise Refusal(
                _("This file is damaged at byte {start}. Save it again.", start=number(error.start))
            ) from None
        _refuse_binary(data[:_SAMPLE].decode("latin-1"))
        text = _decode_old(data, diagnostics)
    # DOS ends a file with Ctrl-Z, and files that were joined keep their byte-order marks.
    text = text.rstrip("\x00\x1a").replace("\n\ufeff", "\n").lstrip("\ufeff")
    text = without_terminal_codes(text)
    _refuse_binary(text[:_SAMPLE])
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 without a mark: every other byte of plain letters is zero.
    even, odd = data[0:_SAMPLE:2], data[1:_SAMPLE:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) / 2 and low.count(0) < len(low) / 10:
            return encoding
    return None


def _refuse_binary(sample: str) -> None:
    if len(_BINARY.findall(sample)) > max(2, len(sample) // 50):
        raise Refusal(NOT_OURS)


def _decode_old(data: bytes, diagnostics: Diagnostics) -> str:
    with suppress(UnicodeDecodeError):
        western = data.decode("cp1252")
        if not _GARBLED.search(western):
            return western
    spellings: dict[str, str] = {}
    for encoding in _OLD_ENCODINGS:
        with suppress(UnicodeDecodeError):
            spellings.setdefault(_accented_words(data.decode(encoding)), encoding)
    chosen = diagnostics.ask(
        _("This file doesn't say which alphabet it uses. Which of these is spelled right?"),
        list(spellings.items()),
        _("Save it again as UTF-8 (in Excel, “CSV UTF-8”), and we won't need to ask."),
    )
    return data.decode(chosen)


def _accented_words(text: str) -> str:
    words: dict[str, None] = {}
    for word in re.finditer(r'[^\s,;"]{1,30}', text):
        if not word[0].isascii():
            words[word[0]] = None
            if len(words) == 4:
                break
    return ", ".join(words)
