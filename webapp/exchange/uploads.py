"""Several files and pasted texts, read together and carried from one request to the next."""

from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from webapp.core.text import Diagnostics
from webapp.errors import Refusal
from webapp.exchange import limits
from webapp.exchange.decoding import decode
from webapp.exchange.findings import Finding
from webapp.exchange.reading import examine, is_packed
from webapp.i18n import _
from webapp.i18n.formats import number
from webapp.units import MEGABYTE

_EDITABLE_BYTES = 200_000


@dataclass(frozen=True)
class Upload:
    """A file or a pasted text, which a page carries from one request to the next."""

    name: str
    data: bytes

    @classmethod
    def from_base64(cls, name: str, text: str) -> "Upload":
        """Take one back from a page's hidden field."""
        try:
            return cls(name, b64decode(text, validate=True))
        except ValueError:
            raise Refusal(_("A file was damaged on its way here. Choose it again.")) from None

    @property
    def base64(self) -> str:
        """Its bytes, for a page's hidden field."""
        return b64encode(self.data).decode()

    @cached_property
    def editable_text(self) -> str | None:
        """Its text, if a box on a page could hold that and send it back the same."""
        if len(self.data) > _EDITABLE_BYTES or is_packed(self.data):
            return None
        diagnostics = Diagnostics()
        try:
            text = decode(self.data, diagnostics)
        except Refusal:
            return None
        return text if diagnostics.settled and text.strip() and "\0" not in text else None


def check_size(uploads: Sequence[Upload]) -> None:
    """Refuse uploads that together are more than one file may be."""
    if len(uploads) > limits.UPLOADS:
        raise Refusal(
            _("That is too many files. Bring in {uploads} at a time.", uploads=limits.UPLOADS)
        )
    if sum(len(upload.data) for upload in uploads) > limits.FILE_BYTES:
        megabytes = limits.FILE_BYTES // MEGABYTE
        raise Refusal(
            _("That is too much at once. Bring in {megabytes} MB at a time.", megabytes=megabytes)
        )


def examine_uploads(uploads: Sequence[Upload], answers: Mapping[str, str]) -> list[Finding]:
    """Return the findings of several uploads, with the answers to their questions applied."""
    findings: list[Finding] = []
    for index, upload in enumerate(uploads):
        findings += examine(upload.data, upload.name, answers, f"q{index}")
        if len(findings) > limits.MONSTERS + index + 1:
            raise Refusal(
                _(
                    "That is too many monsters. Bring in {monsters} at a time.",
                    monsters=number(limits.MONSTERS),
                )
            )
    return findings
