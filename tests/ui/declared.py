"""Every button that `bot.ui.buttons` and its modules declare."""

from importlib import import_module
from pkgutil import iter_modules

from bot.ui import buttons
from bot.ui.ids import Button

_MODULES = [import_module(f"{buttons.__name__}.{m.name}") for m in iter_modules(buttons.__path__)]
BUTTONS = list(
    dict.fromkeys(
        each
        for module in (buttons, *_MODULES)
        for each in vars(module).values()
        if isinstance(each, Button)
    )
)
