"""The `stompsheet` command. Each subcommand only turns its flags into calls."""

from importlib import import_module
from typing import Any

import click

from webapp.cli.terminal import exiting_tidily, say
from webapp.errors import Refusal
from webapp.i18n import _

UNUSABLE_INPUT = 2

# Where each command is in this package.
_COMMANDS = {
    "backup": "backups:backup_command",
    "check": "check:command",
    "convert": "convert:command",
    "links": "links:command",
    "odds": "dice:odds_command",
    "print": "print:command",
    "restore": "backups:restore_command",
    "roll": "dice:roll_command",
    "serve": "serve:command",
    "simulate": "simulate:command",
}


class _Commands(click.Group):
    """Imports a subcommand only to run it, so that quick commands start quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, function = _COMMANDS[cmd_name].split(":")
        command: click.Command = getattr(import_module(f"{__name__}.{module}"), function)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with exiting_tidily():
                return super().invoke(ctx)
        except BrokenPipeError:
            return None  # the reader has had enough, as `head` does, which is no failure
        except Refusal as refusal:
            say(_("Error: {refusal}", refusal=refusal), err=True)
            ctx.exit(UNUSABLE_INPUT)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="stompsheet")
def main() -> None:
    """Build giant monsters, print their sheets and run their fights."""
