"""The data folder, and the secret key that is kept in it."""

import hmac
import os
import secrets
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from platformdirs import user_data_path
from sqlalchemy import URL

from webapp.assets import CHECKOUT
from webapp.i18n import _
from webapp.storage.engines import StorageTrouble

_KEY_FILE = "secret-key"


def instance_folder(chosen: str | Path | None = None) -> Path:
    """The data folder, made if it is missing."""
    usual = CHECKOUT / "instance" if CHECKOUT else user_data_path("stompsheet", appauthor=False)
    folder = Path(chosen or os.environ.get("STOMPSHEET_INSTANCE") or usual).expanduser().resolve()
    with _working_in(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def database_url(folder: Path) -> str:
    """Return the database that the settings name, or else the data folder's own."""
    return os.environ.get("STOMPSHEET_DATABASE_URL") or sqlite_url(folder / "stompsheet.sqlite3")


def sqlite_url(path: Path) -> str:
    """Return the URL of a SQLite file."""
    return URL.create("sqlite", database=str(path)).render_as_string()


def secret_key(folder: Path) -> str:
    """The key that signs cookies. Servers that start at once all get the first one made."""
    if not kept_key(folder):
        with _working_in(folder), private_file(folder / _KEY_FILE, _unless_taken) as file:
            file.write(secrets.token_hex(32).encode())
    return kept_key(folder)


def kept_key(folder: Path) -> str:
    """The folder's key, or nothing."""
    path = folder / _KEY_FILE
    with _working_in(folder):
        return path.read_text("utf-8", errors="replace").strip() if path.exists() else ""


def fingerprint_of(key: str | bytes) -> str:
    """Return a short name for a secret key, which gives nothing of it away."""
    secret = key.encode() if isinstance(key, str) else key
    return hmac.new(secret, b"fingerprint", "sha256").hexdigest()[:10]


def replace_key(folder: Path, key: str) -> None:
    """Give the data folder another secret key."""
    with _working_in(folder), private_file(folder / _KEY_FILE) as file:
        file.write(key.encode())


@contextmanager
def private_file(
    path: Path, publish: Callable[[Path, Path], object] = Path.replace
) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, and that gets its name once it is whole on the disk."""
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".stompsheet-")
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        publish(Path(name), path)
    finally:
        Path(name).unlink(missing_ok=True)


def _unless_taken(draft: Path, path: Path) -> None:
    try:
        path.hardlink_to(draft)  # which, unlike a rename, fails if the name is taken
    except OSError:
        if not kept_key(path.parent):  # an empty file, or a disk without hard links
            draft.replace(path)


@contextmanager
def _working_in(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageTrouble(
            _(
                "Stompsheet can't keep its data in {folder}: {reason}. Mend that, or set "
                "STOMPSHEET_INSTANCE to a folder that you can write to.",
                folder=folder,
                reason=error.strerror,
            )
        ) from None
