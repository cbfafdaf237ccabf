"""A photo that is sent with the Looks step, and the changes that are then made to it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from flask import request

from webapp.core.document import Monster
from webapp.core.framing import Cut, Doubt, Framing, Keep
from webapp.errors import Fault, Refusal
from webapp.exchange.limits import FILE_BYTES
from webapp.i18n import _, lazy
from webapp.i18n.formats import joined
from webapp.storage import usage
from webapp.storage.monsters import Saved, with_photo
from webapp.storage.originals import cut_of, keep_cut, original_of
from webapp.units import MEGABYTE
from webapp.web import workers
from webapp.web.access import db, visitor
from webapp.web.saving import check_growth
from webapp.web.templating import tell
from webapp.workers.pool import Busy

if TYPE_CHECKING:
    from webapp.art.photo import Cleaned

TOO_BIG = lazy("That photo is too big. Choose one of up to {size} MB.", size=FILE_BYTES // MEGABYTE)
_LOCKED = lazy("This monster’s photo is locked. Only the host can change it.")

_BUTTONS: dict[str, Callable[[Framing], Framing]] = {
    "photo:turn": Framing.turned,
    "photo:flip": Framing.flipped,
    **{f"photo:{keep}": partial(replace, keep=keep) for keep in Keep},
}
_DOUBTS = {
    Doubt.NO_DRAWING: lazy(
        "We couldn't find a drawing to cut out, so we kept the whole photo. "
        "Crop it, or draw dark lines on white paper and take the photo from above."
    ),
    Doubt.LEFT_OUT: lazy("We left out some marks that are away from your monster."),
    Doubt.PAPER_LEFT: lazy(
        "Some paper may be left round your monster. Cropping the photo may help."
    ),
    Doubt.IN_PIECES: lazy("We found only small pieces. If some are missing, keep the whole photo."),
    Doubt.FAINT: lazy("The lines are very pale. If we missed some, keep the whole photo."),
    Doubt.AT_THE_EDGE: lazy(
        "Your drawing reaches the edge. If a part is missing, keep the whole photo."
    ),
}


def cut_for(saved: Saved) -> Cut:
    """Return how a monster's picture was made. One that came in a file stands for its own photo."""
    found = cut_of(db(), saved.id, saved.written.photo_key)
    return found or Cut(Framing(Keep.PHOTO), has_background=False)


def original_for(saved: Saved) -> str:
    """Return the photo behind a monster's picture. It is only for those who may change it."""
    found = original_of(db(), saved.id, saved.written.photo_key)
    return found or with_photo(db(), saved.id, saved.written).picture


def is_locked(saved: Saved) -> bool:
    """Return whether a host has stopped this visitor from changing the photo."""
    return bool(saved.locked and saved.table_id and not visitor().hosts(saved.table_id))


def photo_context(saved: Saved) -> dict[str, Any]:
    """Return what the Looks step shows of a photo."""
    cut = cut_for(saved) if saved.written.picture else Cut()
    return {
        "cut": cut,
        "doubts": _doubts_of(cut),
        "is_locked": is_locked(saved),
        "photo_bytes": FILE_BYTES,
        "too_big": TOO_BIG,
    }


def tell_doubts(saved: Saved) -> None:
    """For someone who goes on to another step before they have seen their cut-out."""
    if doubts := _doubts_of(cut_for(saved)):
        tell(joined([*doubts.values(), _("Go back to Looks to check your picture.")], " "))


def _doubts_of(cut: Cut) -> dict[Doubt, str]:
    return {doubt: words for doubt, words in _DOUBTS.items() if doubt in cut.doubts}


@dataclass(frozen=True)
class SentPhoto:
    """A new picture, or the reason that there is none. Most posts have neither."""

    uri: str = ""
    trouble: str = ""
    is_reframed: bool = False  # made from the photo that the monster had already

    @classmethod
    def read(cls, saved: Saved, *, can_retry: bool) -> "SentPhoto":
        """Take this request's photo or button. Raises `Busy` if its sender `can_retry` alone."""
        if file := request.files.get("photo"):
            # Loaded late: Pillow and its HEIC reader would slow down every start.
            from webapp.art.photo import clean_photo

            whole = "keep_background" in request.form
            return cls._made(saved, clean_photo, file.read(), whole, can_retry=can_retry)
        if change := _BUTTONS.get(request.form.get("do", "")):
            return cls.reframed(saved, change, can_retry=can_retry)
        return cls()

    @classmethod
    def reframed(
        cls, saved: Saved, change: Callable[[Framing], Framing], *, can_retry: bool = False
    ) -> "SentPhoto":
        """Make the monster's picture again, in another way."""
        from webapp.art.photo import frame_photo

        if not (original := original_for(saved)):
            return cls(trouble=_("This monster has no photo now. Choose one first."))
        framing = change(cut_for(saved).framing)
        made = cls._made(saved, frame_photo, original, framing, can_retry=can_retry)
        return replace(made, is_reframed=True)

    @classmethod
    def _made(
        cls, saved: Saved, make: Callable[..., "Cleaned"], *arguments: object, can_retry: bool
    ) -> "SentPhoto":
        if is_locked(saved):
            return cls(trouble=_LOCKED)
        try:
            uri, cut, original = workers.run(make, *arguments, to_store=True)
            check_growth(saved, len(uri) - usage.photo_size(db(), saved.id))
        except Refusal as refusal:
            if can_retry and isinstance(refusal, Busy):
                raise
            return cls(trouble=refusal.faults[0].message)
        # Before the picture is saved, so that no page finds it without its photo.
        keep_cut(db(), saved.id, original, saved.written.changed(picture=uri).photo_key, cut)
        return cls(uri)

    @property
    def faults(self) -> list[Fault]:
        return [Fault("photo", self.trouble)] if self.trouble else []

    def put_on(self, monster: Monster) -> Monster:
        """Return the monster with this photo, if there is one."""
        # A photo that was taken off meanwhile, by a host perhaps, is not turned back on.
        is_wanted = self.uri and (monster.picture or not self.is_reframed)
        return monster.changed(picture=self.uri) if is_wanted else monster
