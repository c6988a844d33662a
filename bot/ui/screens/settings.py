"""A player's own choices."""

from bot.store.profiles import Preferences
from bot.ui.components import GREEN, GREY, SLATE, Component, Screen, box, button, rows, text
from bot.ui.ids import make_id

_MEANINGS = {
    "dms": ("DMs", "Your cards come by DM, as well as privately in the channel."),
    "pings": ("Pings", "One ping when your turn has waited a few seconds."),
    "confirmations": ("Confirmations", "Ask before a needless fold, or breaking a seven or eight."),
    "auto_top_up": ("Automatic top-up", "Refill to 100 big blinds from your wallet after a hand."),
}


def settings_screen(preferences: Preferences) -> Screen:
    parts: list[Component] = [text("### Your settings", "-# They apply on every server.")]
    for index, (name, on) in enumerate(preferences._asdict().items()):
        title, meaning = _MEANINGS[name]
        switch = make_id("prefer", index, not on)
        label = f"{title}: {'on' if on else 'off'}"
        parts += [*rows([button(label, switch, GREEN if on else GREY)]), text(f"-# {meaning}")]
    return Screen([box(SLATE, *parts)])
