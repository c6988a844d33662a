"""Names from earlier releases, kept working. Nothing of ours imports through this table.

Under each module's name, the keys are what is old and the values are what took its place:

    "*"             The module that has the rest of its names, unchanged.
    "name"          Its new name, or `module:name` if it has gone somewhere else.
    "Class.member"  Its new name, or the function in `old_arguments` that stands in for it.
    "(argument)"    Its new name, in all of the module's functions and classes.
"""

import inspect
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from operator import attrgetter
from pkgutil import resolve_name
from types import FunctionType, ModuleType
from typing import Any

OLD_NAMES: dict[str, dict[str, str]] = {
    "bot.cli.books": {"*": "bot.cli.audit_and_backup"},
    "bot.cli.demo": {"*": "bot.cli.run_and_demo"},
    "bot.cli.match": {
        "GameName": "bot.old_arguments:GameName",
        "BettingName": "bot.old_arguments:BettingName",
    },
    "bot.cli.run": {"*": "bot.cli.run_and_demo"},
    "bot.cli.run_server": {"REJECTED": "bot.cli.connecting:REJECTED"},
    "bot.client": {
        "LowballBot.circuit": "tournaments",
        "LowballBot.stage": "services",
        "LowballBot.ushers": "table_openers",
        "LowballBot.announcers": "tournament_presenters",
        "Route": "Handler",
    },
    "bot.dealer.betting": {"choices": "bot.old_arguments:choices"},
    "bot.dealer.hand": {"build": "builtins:tuple.__new__"},
    "bot.director.audit": {"*": "bot.audit"},
    "bot.director.circuit": {
        "*": "bot.director.tournaments",
        "Circuit": "Tournaments",
        "(house)": "config",
    },
    "bot.director.director": {"(house)": "config"},
    "bot.director.draft": {"TournamentDraft.house": "config"},
    "bot.director.ending": {
        "*": "bot.director.results",
        "(ruling)": "change",
        "take_stock": "bot.old_arguments:take_stock",
    },
    "bot.director.entering": {
        "*": "bot.director.registration",
        "(ruling)": "change",
        "register": "bot.old_arguments:register",
        "prefer": "bot.old_arguments:prefer_in_tournament",
    },
    "bot.director.floor": {"*": "bot.director.table_moves", "(ruling)": "change"},
    "bot.director.ruling": {
        "*": "bot.director.draft",
        "Ruling": "TournamentDraft",
        "(house)": "config",
    },
    "bot.director.running": {"*": "bot.director.progress", "(ruling)": "change"},
    "bot.director.state": {
        "*": "bot.director.tournament_state",
        "Room": "TournamentTable",
        "Entry": "bot.old_arguments:Entry",
    },
    "bot.director.tournaments": {"Tournaments.prefer": "bot.old_arguments:prefer_in_tournaments"},
    "bot.history.faces": {"*": "bot.history.unknown_cards", "Faces": "UnknownCards"},
    "bot.history.story": {"*": "bot.history.narration"},
    "bot.history.tally": {"*": "bot.store.statistics"},
    "bot.odds.making": {"*": "bot.odds.draw_chances"},
    "bot.opponents.betting": {"*": "bot.opponents.solid"},
    "bot.opponents.heads_up.choosing": {"*": "bot.opponents.heads_up"},
    "bot.opponents.heads_up.following": {
        "*": "bot.opponents.heads_up.tree_position",
        "Place": "TreePosition",
    },
    "bot.opponents.multiway.outlook": {"*": "bot.opponents.multiway.finishing_odds"},
    "bot.opponents.roster": {"*": "bot.opponents.match"},
    "bot.opponents.warming": {"*": "bot.opponents.preload"},
    "bot.store.admin_log": {"Page.grants": "acts"},
    "bot.store.books": {"*": "bot.store.audit_queries"},
    "bot.store.checks": {"*": "bot.store.audit_queries"},
    "bot.store.forgetting": {"*": "bot.store.forget_me"},
    "bot.store.grants": {
        "*": "bot.store.admin_log",
        "Grant": "Act",
        "Page": "bot.old_arguments:GrantsPage",
    },
    "bot.store.league_checks": {"*": "bot.store.audit_queries"},
    "bot.store.lock": {"*": "bot.store.file_access"},
    "bot.store.separate_reader": {"*": "bot.store.database"},
    "bot.store.servers": {"*": "bot.store.server_settings"},
    "bot.store.snapshot": {"*": "bot.store.file_access"},
    "bot.store.tallies": {"*": "bot.store.statistics", "count": "add_hand"},
    "bot.store.tombstones": {
        "*": "bot.store.wallets",
        "leave": "leave_tombstone",
        "last_daily": "tombstone_daily",
    },
    "bot.store.tournaments": {"TAKEN": "bot.old_arguments:TAKEN"},
    "bot.tables.audit": {"*": "bot.audit"},
    "bot.tables.breaks": {"*": "bot.tables.sitting_out"},
    "bot.tables.change": {
        "*": "bot.tables.draft",
        "House": "TableConfig",
        "Change": "TableDraft",
        "(house)": "config",
    },
    "bot.tables.clock": {"*": "bot.tables.timed_events"},
    "bot.tables.direction": {"not_here": "bot.old_arguments:not_here"},
    "bot.tables.draft": {"TableDraft.house": "config"},
    "bot.tables.forgetting": {"*": "bot.tables.forget_me"},
    "bot.tables.hosting": {"*": "bot.tables.host_controls"},
    "bot.tables.lobby": {
        "(house)": "config",
        "Lobby.join": "bot.old_arguments:lobby_join",
        "Lobby.top_up": "bot.old_arguments:lobby_top_up",
        "Lobby.prefer": "choose_preferences",
    },
    "bot.tables.plans": {"*": "bot.tables.pre_actions", "Plan": "PreAction"},
    "bot.tables.practice": {"*": "bot.tables.computer_seats"},
    "bot.tables.seating": {
        "*": "bot.tables.seat_changes",
        "join": "bot.old_arguments:join",
        "prefer": "bot.old_arguments:prefer_at_table",
    },
    "bot.tables.sheet": {
        "*": "bot.tables.session_results",
        "Line": "SessionResult",
        "Sheet": "SessionResults",
    },
    "bot.tables.state": {"*": "bot.tables.table_state", "Seat": "bot.old_arguments:Seat"},
    "bot.tables.table": {"(house)": "config"},
    "bot.tables.table_state": {"TableState.for_chips": "kind.uses_wallets"},
    "bot.tables.timing": {"*": "bot.tables.scheduler"},
    "bot.tuning": {
        "*": "bot.cli.run_server",
        "SWEEP_EVERY": "bot.discord_internals:SWEEP_EVERY",
        "skip_clicked_components": "bot.discord_internals:skip_clicked_components",
        "sweep_rate_limits_rarely": "bot.discord_internals:sweep_rate_limits_rarely",
    },
    "bot.ui.delivery.announcer": {
        "*": "bot.ui.delivery.tournament_presenter",
        "Announcer": "TournamentPresenter",
        "(stage)": "services",
    },
    "bot.ui.delivery.display": {
        "*": "bot.ui.delivery.table_presenter",
        "Display": "TablePresenter",
        "BOARD": "TABLE_MESSAGE",
        "(stage)": "services",
    },
    "bot.ui.delivery.live_message": {
        "Owner": "MessageListener",
        "REQUEST_TIMEOUT": "bot.ui.delivery.session:REQUEST_TIMEOUT",
        "ANSWER_TIMEOUT": "bot.ui.delivery.session:REQUEST_TIMEOUT",
        "(place)": "destination",
        "(owner)": "listener",
    },
    "bot.ui.delivery.panels": {
        "Host": "PanelListener",
        "(stage)": "services",
        "(host)": "listener",
        "Panels.dm_place": "dm_destination",
        "Panels.private_place": "private_destination",
    },
    "bot.ui.delivery.parcel": {
        "*": "bot.ui.delivery.payload",
        "Parcel": "Payload",
        "pack": "bot.old_arguments:pack",
    },
    "bot.ui.delivery.people": {"*": "bot.ui.delivery.members", "People": "Members"},
    "bot.ui.delivery.presenter": {
        "*": "bot.ui.delivery.table_presenter",
        "Presenter": "TablePresenter",
        "(stage)": "services",
    },
    "bot.ui.delivery.reply": {"(parcel)": "payload"},
    "bot.ui.delivery.routes": {
        "*": "bot.ui.delivery.destination",
        "Handle": "bot.old_arguments:Handle",
        "Place": "bot.old_arguments:Place",
    },
    "bot.ui.delivery.services": {
        "DeliveryServices.people": "members",
        "DeliveryServices.place": "destination",
        "DeliveryServices.place_in": "channel_destination",
        "DeliveryServices.insist": "keep_trying",
    },
    "bot.ui.delivery.stage": {
        "*": "bot.ui.delivery.services",
        "Stage": "DeliveryServices",
        "(people)": "members",
    },
    "bot.ui.delivery.table_presenter": {"TablePresenter.board": "table_message"},
    "bot.ui.delivery.usher": {
        "*": "bot.ui.delivery.table_opener",
        "Usher": "TableOpener",
        "(stage)": "services",
        "(circuit)": "tournaments",
    },
    "bot.ui.delivery.vigil": {"*": "bot.ui.delivery.turn_watchdog", "Vigil": "TurnWatchdog"},
    "bot.ui.pictures.axes": {"*": "bot.ui.pictures.graph"},
    "bot.ui.pictures.comparison": {"*": "bot.ui.pictures.showdown"},
    "bot.ui.pictures.faces": {"*": "bot.ui.pictures.card_faces", "Cut": "CardLayout"},
    "bot.ui.pictures.names": {"*": "bot.ui.pictures.lettering"},
    "bot.ui.pictures.plates": {"*": "bot.ui.pictures.showdown"},
    "bot.ui.screens.actions": {"*": "bot.ui.screens.table.betting_buttons"},
    "bot.ui.screens.admin": {"*": "bot.ui.screens.league.admin", "grants_screen": "log_screen"},
    "bot.ui.screens.choices": {"*": "bot.ui.screens.table.panel_moves"},
    "bot.ui.screens.directed": {
        "*": "bot.ui.screens.table.tournament_table",
        "PAUSED": "bot.old_arguments:TOURNAMENT_PAUSED",
    },
    "bot.ui.screens.figures": {"*": "bot.ui.screens.league.statistics"},
    "bot.ui.screens.help": {"*": "bot.ui.screens.learning.rules"},
    "bot.ui.screens.leaderboard": {
        "*": "bot.ui.screens.league.leaderboard",
        "GAME_NAMES": "bot.old_arguments:GAME_NAMES",
    },
    "bot.ui.screens.levels": {"*": "bot.ui.screens.tournament.levels"},
    "bot.ui.screens.notes": {
        "*": "bot.ui.screens.account",
        "welcome": "bot.ui.screens.table.panel_seat:welcome",
        "farewell": "bot.ui.screens.table.panel_seat:farewell",
        "topped_up": "bot.ui.screens.table.panel_seat:topped_up",
        "registered": "bot.ui.screens.tournament.card:registered",
        "withdrawn": "bot.ui.screens.tournament.card:withdrawn",
    },
    "bot.ui.screens.notices": {"*": "bot.ui.screens.tournament.notices"},
    "bot.ui.screens.odds": {"*": "bot.ui.screens.learning.odds"},
    "bot.ui.screens.panel": {"*": "bot.ui.screens.table.panel"},
    "bot.ui.screens.periods": {"*": "bot.ui.screens.league.leaderboard"},
    "bot.ui.screens.play": {
        "*": "bot.ui.screens.table.hand_text",
        "PAUSED": "bot.old_arguments:TABLE_PAUSED",
        "asked": "price_to_stay",
    },
    "bot.ui.screens.practice": {"*": "bot.ui.screens.table.practice"},
    "bot.ui.screens.privacy": {"*": "bot.ui.screens.account"},
    "bot.ui.screens.rank": {"*": "bot.ui.screens.learning.rank"},
    "bot.ui.screens.rule_pages": {"*": "bot.ui.screens.learning.rules"},
    "bot.ui.screens.rules": {"*": "bot.ui.screens.learning.rules"},
    "bot.ui.screens.seasons": {"*": "bot.ui.screens.league.admin"},
    "bot.ui.screens.seat": {
        "*": "bot.ui.screens.table.panel_seat",
        "standing": "seat_status",
        "comebacks": "after_hand_buttons",
        "breaks": "seat_buttons",
    },
    "bot.ui.screens.settings": {"*": "bot.ui.screens.account"},
    "bot.ui.screens.sheet": {"*": "bot.ui.screens.table.message"},
    "bot.ui.screens.showdown": {"*": "bot.ui.screens.table.message"},
    "bot.ui.screens.stats": {"*": "bot.ui.screens.league.statistics"},
    "bot.ui.screens.table": {"*": "bot.ui.screens.table.message"},
    "bot.ui.screens.tournament": {"*": "bot.ui.screens.tournament.card"},
    "bot.ui.spreadsheet": {"*": "bot.ui.screens.league.spreadsheet"},
    "bot.ui.words": {
        "*": "bot.ui.formats",
        "NAME_LENGTH": "bot.ui.user_text:NAME_LENGTH",
        "CARDS_MARK": "bot.ui.card_text:CARDS_MARK",
        "plain_text": "bot.ui.user_text:plain_text",
        "plain_name": "bot.ui.user_text:plain_name",
        "safe_name": "bot.ui.user_text:safe_name",
        "safe_text": "bot.ui.user_text:safe_text",
        "player_name": "bot.ui.user_text:player_name",
        "card_label": "bot.ui.card_text:card_label",
        "cards_text": "bot.ui.card_text:cards_text",
        "cards_in_letters": "bot.ui.card_text:cards_in_letters",
        "cards_aloud": "bot.ui.card_text:cards_aloud",
        "hand_name": "bot.ui.card_text:hand_name",
    },
    "cogs.admin.chips": {"ROUTES": "cogs.old_arguments:CHIPS_ROUTES"},
    "cogs.admin.league": {"ROUTES": "cogs.old_arguments:LEAGUE_ROUTES"},
    "cogs.admin.server": {"ROUTES": "cogs.old_arguments:SERVER_ROUTES"},
    "cogs.bank": {"*": "cogs.wallet", "Bank": "Wallet"},
    "cogs.buttons": {"*": "cogs.table_buttons", "Buttons": "TableButtons"},
    "cogs.connection": {"*": "cogs.gateway", "Connection": "Gateway"},
    "cogs.leaderboard": {
        "Leaderboards.turn_page": "cogs.old_arguments:turn_page",
        "Leaderboards.choose": "cogs.old_arguments:choose",
    },
    "cogs.practice": {"Practice.set_level": "cogs.old_arguments:set_level"},
    "cogs.registration": {"*": "cogs.tournament_buttons", "Registration": "TournamentButtons"},
    "cogs.settings": {"PlayerSettings.switch": "cogs.old_arguments:switch"},
    "cogs.stats": {"Stats.pick_kind": "cogs.old_arguments:pick_kind"},
    "cogs.table_buttons": {
        "TableButtons.confirm": "cogs.old_arguments:confirm",
        "TableButtons.plan": "cogs.old_arguments:plan",
        "TableButtons.plan_exit": "cogs.old_arguments:plan_exit",
    },
    "cogs.tournament": {"Tournaments": "TournamentCommands"},
}


class _Finder(MetaPathFinder, Loader):
    """Loads a module's file if it still has one, and then adds what it used to have."""

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if fullname not in OLD_NAMES:
            return None
        spec = PathFinder.find_spec(fullname, path) or ModuleSpec(fullname, None)
        spec.loader_state, spec.loader = spec.loader, self
        return spec

    def exec_module(self, module: ModuleType) -> None:
        old, names = OLD_NAMES[module.__name__], vars(module)
        arguments = {new: key.strip("()") for key, new in old.items() if key.startswith("(")}
        if module.__spec__ and (own := module.__spec__.loader_state):
            own.exec_module(module)
        for value in names.values():
            if inspect.isclass(value) and value.__module__ == module.__name__:
                _with_arguments(value, arguments)
        for key, new in old.items():
            owner, _, member = key.partition(".")
            if member:
                setattr(names[owner], member, _Member(new))

        def find(name: str) -> Any:
            if name not in old and ("*" not in old or name.startswith("__")):
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            new, home = old.get(name, name), old.get("*", module.__name__)
            return _with_arguments(resolve_name(new if ":" in new else f"{home}:{new}"), arguments)

        names["__getattr__"] = find
        if "*" in old and "__all__" not in names:  # For `import *`.
            kept = [*vars(resolve_name(old["*"])), *filter(str.isidentifier, old)]
            names["__all__"] = [name for name in kept if not name.startswith("_")]


class _Member:
    def __init__(self, new: str) -> None:
        self._new = new

    def __get__(self, instance: object, owner: type) -> Any:
        if ":" in self._new:
            return resolve_name(self._new).__get__(instance, owner)
        if instance is None:
            return getattr(owner, self._new, self)
        return attrgetter(self._new)(instance)

    def __set__(self, instance: object, value: object) -> None:
        setattr(instance, self._new, value)


def _with_arguments(thing: Any, old_for: dict[str, str]) -> Any:
    """A function that takes the old keywords too, or the same class with such methods."""
    if inspect.isclass(thing) and old_for:
        for name, member in list(vars(thing).items()):
            if isinstance(member, FunctionType):
                setattr(thing, name, _accepting(member, old_for))
    return _accepting(thing, old_for) if isinstance(thing, FunctionType) else thing


def _accepting(function: Callable[..., Any], old_for: dict[str, str]) -> Callable[..., Any]:
    signature = inspect.signature(function)
    new_for = {old: new for new, old in old_for.items() if new in signature.parameters}
    if not new_for:
        return function

    def call(*args: Any, **keywords: Any) -> Any:
        return function(*args, **{new_for.get(key, key): each for key, each in keywords.items()})

    async def call_and_wait(*args: Any, **keywords: Any) -> Any:
        return await call(*args, **keywords)

    old = [p.replace(name=old_for.get(p.name, p.name)) for p in signature.parameters.values()]
    wrapper = wraps(function)(call_and_wait if inspect.iscoroutinefunction(function) else call)
    vars(wrapper)["__signature__"] = signature.replace(parameters=old)
    return wrapper


def install() -> None:
    sys.meta_path.insert(0, _Finder())
