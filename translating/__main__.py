"""Bring every catalogue up to date, and list what is left to translate. Arguments add languages."""

import sys

from babel import UnknownLocaleError
from babel.messages.catalog import Catalog

from translating.catalogues import faults_in, save, update
from translating.extraction import extracted, sources
from webapp.i18n.languages import CATALOGUE, LOCALES


def main(new_codes: list[str]) -> int:
    """Return 1 if anything is left to do, and 2 for a language that Babel doesn't know."""
    for code in (each.replace("-", "_") for each in new_codes):
        try:
            started = Catalog(locale=code, project="Stompsheet", fuzzy=False, header_comment="")
        except (ValueError, UnknownLocaleError):
            started = Catalog()
        if not started.locale:
            print(f"“{code}” is no language that Babel knows. Try a code such as fr or pt_BR.")
            return 2
        if not (path := LOCALES / code / CATALOGUE).exists():
            save(started, path)
    wanted = extracted(sources())
    faults = [
        f"{path.parents[1].name}: {fault}"
        for path in sorted(LOCALES.glob(f"*/{CATALOGUE}"))
        for fault in faults_in(update(path, wanted), wanted)
    ]
    print("\n".join(faults) or "Every message is translated.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
