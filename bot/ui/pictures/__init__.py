"""Cards, tables, graphs and charts as PNG bytes. Every function is pure and safe in any thread."""

from bot.ui.pictures.card_faces import card_emoji
from bot.ui.pictures.comparison import comparison_picture
from bot.ui.pictures.graph import graph_picture
from bot.ui.pictures.lettering import drawn_name
from bot.ui.pictures.range_chart import ChartRows, range_picture
from bot.ui.pictures.scene import Look, Scene, Seat
from bot.ui.pictures.table import MOST_SEATS, table_picture

__all__ = [
    "MOST_SEATS",
    "ChartRows",
    "Look",
    "Scene",
    "Seat",
    "card_emoji",
    "comparison_picture",
    "drawn_name",
    "graph_picture",
    "range_picture",
    "table_picture",
]
