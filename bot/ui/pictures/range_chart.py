"""Starting hands in rows of cells. A raise is filled, a call is outlined and a fold is bare."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from textwrap import wrap
from typing import NamedTuple

from PIL import Image

from bot.ui.pictures.lettering import line
from bot.ui.pictures.palette import DARK, GREY, NAVY, RED, SKY, SLATE, WHITE, encode
from bot.ui.pictures.shapes import slab, write

_WIDTH, _MARGIN = 600, 12
_ROOM = _WIDTH - 2 * _MARGIN
_CELL, _WIDE_CELL, _ROW, _GAP = 48, 78, 28, 2
_LETTERS, _LINE, _BETWEEN = 23, 26, 4
_LINE_LENGTH = 58  # Letters, which may then have to be narrowed a little.
_LEGEND = 42
_PARTS = 4  # A cell shows its mix of moves to the nearest quarter.
_STYLES = ((RED, RED), (NAVY, SKY), (DARK, DARK))  # The fill and rim of each move.

Mix = tuple[float, ...]  # How often it is raised, called and folded.


class ChartRows(NamedTuple):
    words: str
    cells: Sequence[tuple[str, Mix]]


@lru_cache(maxsize=1024)
def _cell(label: str, width: int, edges: tuple[int, ...]) -> Image.Image:
    """Each move has its share of the width, from the left."""
    size = width - _GAP, _ROW - _GAP
    cell = Image.new("RGB", size, DARK)
    for (fill, rim), (start, end) in zip(_STYLES, pairwise(edges), strict=True):
        box = (size[0] * start // _PARTS, 0, size[0] * end // _PARTS, size[1])
        part = slab(*size, 5, fill, rim).crop(box)
        cell.paste(part, box, part)
    ink = WHITE if edges[-2] else GREY
    write(cell, line(label, _LETTERS - 1, size[0] - 5), ink, size[0] // 2, size[1] // 2)
    return cell


def _edges(mix: Mix) -> tuple[int, ...]:
    return tuple(round(share * _PARTS) for share in accumulate(mix, initial=0.0))


def _strip(rows: ChartRows) -> Image.Image:
    lines = wrap(rows.words, _LINE_LENGTH, break_on_hyphens=False)
    width = _WIDE_CELL if any(len(label) > 3 for label, _ in rows.cells) else _CELL
    across, top = _ROOM // width, _BETWEEN + _LINE * len(lines) + 1
    strip = Image.new("RGB", (_WIDTH, top + _ROW * -(-len(rows.cells) // across)), DARK)
    strip.paste(SLATE, (_MARGIN, 1, _WIDTH - _MARGIN, 2))
    for index, words in enumerate(lines):
        strip.paste(WHITE, (_MARGIN, _BETWEEN - 3 + _LINE * index), line(words, _LETTERS, _ROOM))
    for index, (label, mix) in enumerate(rows.cells):
        row, column = divmod(index, across)
        strip.paste(_cell(label, width, _edges(mix)), (_MARGIN + column * width, top + row * _ROW))
    return strip


def range_picture(
    groups: Sequence[ChartRows], legend: Sequence[tuple[str, Mix]], note: str
) -> bytes:
    """The note goes at the right of the last line, which must leave half of the width free."""
    strips = [_strip(rows) for rows in groups]
    tops = list(accumulate((strip.height for strip in strips), initial=_LEGEND))
    canvas = Image.new("RGB", (_WIDTH, tops[-1] + _MARGIN // 2), DARK)
    width = _ROOM // 4
    for index, (label, mix) in enumerate(legend):
        canvas.paste(_cell(label, width, _edges(mix)), (_MARGIN + index * width, _MARGIN - 1))
    for strip, top in zip(strips, tops, strict=False):
        canvas.paste(strip, (0, top))
    words = line(note, _LETTERS - 2, _ROOM // 2)
    canvas.paste(GREY, (_WIDTH - _MARGIN - words.width, tops[-2] + _BETWEEN - 1), words)
    return encode(canvas)
