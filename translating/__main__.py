"""Bring every catalogue up to date, and list what is left to translate. Arguments add languages."""

import sys
from pathlib import Path

from babel import Locale, UnknownLocaleError

from translating.catalogues import faults_in, save, start, update
from translating.extraction import extracted, sources
from webapp.i18n.languages import CATALOGUE, LOCALES

MOST_LISTED = 50


def main(new_codes: list[str], folder: Path = LOCALES) -> int:
    """Return 1 if anything is left to do, and 2 for a language that Babel doesn't know."""
    for code in new_codes:
        try:
            locale = Locale.parse(code.replace("-", "_"))
        except (ValueError, UnknownLocaleError):
            print(f"“{code}” is no language that Babel knows. Try a code such as fr or pt_BR.")
            return 2
        if not (path := folder / str(locale) / CATALOGUE).exists():
            save(start(locale), path)
    wanted, status = extracted(sources()), 0
    for path in sorted(folder.glob(f"*/{CATALOGUE}")):
        faults = list(faults_in(update(path, wanted), wanted))
        for fault in faults[:MOST_LISTED]:
            print(fault)
        print(f"{path}: {len(faults):,} to do." if faults else f"{path}: all translated.")
        status |= bool(faults)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
