"""The evening's sheet, on a table's last message."""

from bot.tables.sheet import Sheet
from bot.ui.components import Component, divider, text
from bot.ui.words import counted, safe_name, signed

LINES = 24  # More might not fit in a message, so the biggest winners and losers are kept.


def sheet_parts(sheet: Sheet) -> list[Component]:
    if not sheet:
        return []
    lines = [
        f"**{safe_name(line.name)}** {signed(line.net)}"
        f" · in {line.bought:,}, out {line.left_with:,}"
        for line in sheet
    ]
    if len(sheet) > LINES:
        middle = slice(LINES // 2, -LINES // 2)
        net = signed(sum(line.net for line in sheet[middle]))
        lines[middle] = [f"-# {counted(len(sheet[middle]), 'other')}: {net} between them"]
    return [divider(), text("### The evening's sheet", *lines)]
