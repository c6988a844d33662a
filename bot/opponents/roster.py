"""Finding a player by name."""

import sys
from functools import partial
from importlib import import_module
from pathlib import Path

from bot.errors import Refusal
from bot.opponents import LEVELS, decide
from bot.opponents.baselines import BASELINES
from bot.opponents.match import Entrant


def entrant(name: str) -> Entrant:
    """A level, a baseline, or `module:name`, which may lie in the working directory."""
    if (known := name.lower()) in LEVELS:
        return Entrant(known, partial(decide, level=known))
    if known in BASELINES:
        return Entrant(known, BASELINES[known])
    module, _, attribute = name.replace(".py:", ":").partition(":")
    if not (module and attribute):
        known = ", ".join((*LEVELS, *BASELINES))
        raise Refusal(f"There is no player called {name!r}: choose {known} or module:name.")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        play = getattr(import_module(module), attribute, None)
    except (Exception, SystemExit) as error:
        raise Refusal(f"Importing {module!r} failed with {error!r}.") from error
    if not callable(play):
        raise Refusal(f"The module {module!r} has no function called {attribute!r}.")
    return Entrant(name, play)
