"""Import paths from earlier releases, kept working. Nothing of ours imports through them."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

# For each old module, where each name has gone. "*" is for the rest, which kept their names.
MOVED: dict[str, dict[str, str]] = {
    "bot.tuning": {"*": "bot.discord_internals"},
    "bot.ui.delivery.live_message": {
        "REQUEST_TIMEOUT": "bot.ui.delivery.session:REQUEST_TIMEOUT",
        "ANSWER_TIMEOUT": "bot.ui.delivery.session:REQUEST_TIMEOUT",
    },
    "bot.ui.delivery.parcel": {
        "*": "bot.ui.delivery.payload",
        "Parcel": "bot.ui.delivery.payload:Payload",
        "pack": "bot.old_arguments:pack",
    },
    "bot.ui.delivery.routes": {
        "*": "bot.ui.delivery.destination",
        "Handle": "bot.old_arguments:Handle",
        "Place": "bot.old_arguments:Place",
    },
}


class OldNames(MetaPathFinder, Loader):
    """Loads an old module's file if it still has one, and then adds the names that have left."""

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if fullname not in MOVED:
            return None
        spec = PathFinder.find_spec(fullname, path) or ModuleSpec(fullname, None)
        spec.loader_state, spec.loader = spec.loader, self
        return spec

    def exec_module(self, module: ModuleType) -> None:
        moved = MOVED[module.__name__]
        if module.__spec__ and (own := module.__spec__.loader_state):
            module.__loader__ = module.__spec__.loader = own
            own.exec_module(module)

        def find(name: str) -> Any:
            if name in moved:
                return resolve_name(moved[name])
            if "*" in moved and not name.startswith("__"):
                return getattr(import_module(moved["*"]), name)
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

        vars(module)["__getattr__"] = find


def install() -> None:
    sys.meta_path.insert(0, OldNames())
