"""How much one file may hold."""

from webapp.i18n import later, lazy
from webapp.i18n.formats import number
from webapp.units import MEGABYTE

FILE_BYTES = 20 * MEGABYTE
MONSTERS = 1_000
LINES = 200_000
FILE_VALUES = 1_500_000  # in JSON
BLOCK_TEXT = 5_000_000  # characters to search for stat blocks: all but notes and the like
PDF_PAGES = 2_000  # to search for stat blocks
UPLOADS = 200  # files at once, which share the limits of one

# For a spreadsheet.
UNPACKED_BYTES = 2 * FILE_BYTES
SHEETS = 50
ROWS = 10_000  # with anything in them
CELLS = 1_000_000  # in each row, up to the last with anything in it
BLANK_CELLS = 50 * CELLS  # that come after those, but have a style
BLANK_ROWS = 4 * 1_048_576  # as many as four of Excel's sheets have
XML_TAGS = 6 * CELLS
XML_TAGS_IN_A_ROW = 100_000  # enough for all of Excel's 16,384 columns
COLUMNS = 500
HEADING = 80

# For each monster.
NESTING = 20
VALUES = 5_000
UNKNOWN_FIELDS = 100
DIGITS = 30
STAT_BLOCK = 30_000

TOO_BIG = lazy(
    "This is too big. Split it into files of {file_bytes} MB or less.",
    file_bytes=FILE_BYTES // MEGABYTE,
)
TOO_MANY = lazy(
    "There are too many monsters here. Split them into files of {monsters} or fewer.",
    monsters=later(number, MONSTERS),
)
TOO_MANY_CELLS = lazy(
    "This has more than {cells} cells. Copy the monsters into a new spreadsheet.",
    cells=later(number, CELLS),
)
TOO_MUCH_TEXT = lazy(
    "This has over {block_text} characters. Split it into files.",
    block_text=later(number, BLOCK_TEXT),
)
