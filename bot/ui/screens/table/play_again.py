"""The button that starts another practice game like the one that has ended."""

from bot.opponents import LEVELS
from bot.tables.views import TableView
from bot.ui import buttons
from bot.ui.components import GREEN, Component, button


def play_again(view: TableView) -> list[Component]:
    """Nothing for any other kind of table."""
    computers = [player.level for player in view.players if player.level and player.seated]
    if not (view.kind.takes_computers and computers):
        return []
    rules, level = view.options.rules, next(each for each in LEVELS if each == computers[0])
    clock = 0 if view.options.untimed_alone else view.options.clock
    stack = view.options.usual_buy_in // rules.big_blind
    again = buttons.PLAY_AGAIN.id(
        rules.game, rules.betting, level, len(computers), clock, stack, rules.ante
    )
    return [button("Play again", again, GREEN)]
