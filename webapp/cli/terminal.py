"""The terminal or pipe that a command runs in, which may lack our letters, fill up or close."""

import codecs
import errno
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import current_thread, main_thread

import click

from webapp.errors import Refusal
from webapp.i18n import _

_PLAIN_SIGNS = str.maketrans(
    {"“": '"', "”": '"', "‘": "'", "’": "'", "−": "-", "–": "-", "—": "-", "×": "x", "÷": "/"}
    | {"…": "...", "·": "-", "•": "*", "←": "<-"}
)
_ERROR_HANDLER = "stompsheet-plain"
# Windows calls a pipe that nobody reads an invalid argument.
_READER_HAS_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)

_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]
_STOPPED = 128  # shells add a signal's number to this


def say(text: str, *, err: bool = False, nl: bool = True) -> None:
    """Print a line. Signs that can't be shown become plain ones, and letters become escapes."""
    encoding = getattr(sys.stderr if err else sys.stdout, "encoding", None) or "utf-8"
    try:
        click.echo(text.encode(encoding, _ERROR_HANDLER).decode(encoding), err=err, nl=nl)
    except OSError as error:
        _discard_output(err=err)
        if err:
            return  # nobody can be told, and the work can go on
        if error.errno in _READER_HAS_GONE:
            raise BrokenPipeError from None
        raise Refusal(_("We can't write the results: {reason}.", reason=error.strerror)) from None


@contextmanager
def exiting_tidily() -> Iterator[None]:
    """Make a signal to stop raise `SystemExit`, so that temporary files are removed."""
    with ExitStack() as afterwards:
        for stop in _STOP_SIGNALS:
            # One that is ignored, as under `nohup`, stays ignored.
            if signal.getsignal(stop) is signal.SIG_DFL and current_thread() is main_thread():
                signal.signal(stop, lambda number, _frame: sys.exit(_STOPPED + number))
                afterwards.callback(signal.signal, stop, signal.SIG_DFL)
        yield


def _discard_output(*, err: bool) -> None:
    """Or Python would try the stream again as it exits, and change the exit status."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), (sys.stderr if err else sys.stdout).fileno())


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    plain = error.object[error.start : error.end].translate(_PLAIN_SIGNS)
    return plain.encode("ascii", "backslashreplace").decode(), error.end


codecs.register_error(_ERROR_HANDLER, _plainly)
