"""The `--lang` flag. Without it a command speaks English, since programs read what it says."""

import click

from webapp.i18n import speaking
from webapp.i18n.languages import language_asked_for


def _speak(context: click.Context, _option: click.Parameter, tag: str | None) -> None:
    if tag is not None:
        # The root's context outlasts the command's, so a refusal is shown in the language too.
        context.find_root().with_resource(speaking(language_asked_for(tag, "--lang")))


lang_option = click.option(
    "--lang",
    metavar="CODE",
    is_eager=True,
    expose_value=False,
    callback=_speak,
    help="Use this language, such as es for Spanish.  [default: en]",
)
