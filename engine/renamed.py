"""Old names still work, with a `DeprecationWarning`. It is in the engine because every package can import that."""

import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any, cast

# A key is spelt as it was released, and its value as it is today:
#   "old.module": "new.module"              its names follow it; a package's modules each need a line
#   "old.module:Name": "NewName"            renamed, in whatever its module is now
#   "old.module:Name": "other.module:Name"  gone to another module
#   "old.module:Class.member": "new_name"   a method or attribute, of whatever its class is now
RENAMED = {
    "bot.app:App.clock": "scheduler",
    "bot.app:App.courier": "sender",
    "bot.app:App.desk": "inbox",
    "bot.app:App.owing": "outbox_changed",
    "bot.app:App.thinker": "ai_pool",
    "bot.channels.telegram.api:Client": "telegram:Bot",
    "bot.channels.telegram.retry:Insistence": "RetriedCalls",
    "bot.clock": "bot.runtime.scheduler",
    "bot.clock:BEAT_EVERY": "HEARTBEAT_EVERY",
    "bot.clock:Clock": "Scheduler",
    "bot.clock:Clock.arm": "set_alarm",
    "bot.clock:Clock.beat": "heartbeat",
    "bot.clock:Clock.interrupt": "reset_health",
    "bot.clock:Clock.keep_beating": "heartbeat_if_due",
    "bot.clock:Clock.ring": "wake",
    "bot.commands:new_code": "bot.games.registry:new_code",
    "bot.commands:parse": "bot.games.registry:parse",
    "bot.commands.options:MINE": "bot.games.street.presets:MINE",
    "bot.commands.options:PRESET_WORDS": "bot.games.street.presets:PRESET_WORDS",
    "bot.commands.options:preset": "bot.games.street.presets:preset",
    "bot.commands.parsing:new_code": "bot.games.registry:new_code",
    "bot.commands.parsing:parse": "bot.games.registry:parse",
    "bot.commands.turns": "bot.games.street.notation",
    "bot.delivery.courier": "bot.delivery.sender",
    "bot.delivery.courier:Courier": "OutboxSender",
    "bot.delivery.courier:Courier.flights": "in_flight",
    "bot.delivery.courier:Courier.nudge": "notify",
    "bot.delivery.errands": "bot.delivery.send",
    "bot.delivery.errands:Errand": "Send",
    "bot.delivery.errands:Errand.parcel": "rendered",
    "bot.delivery.errands:Errands": "Sends",
    "bot.delivery.flights": "bot.delivery.in_flight",
    "bot.delivery.flights:Flights": "InFlight",
    "bot.delivery.flights:Flights.land": "end",
    "bot.delivery.flights:Flights.let_land": "wait_until_recorded",
    "bot.delivery.flights:Flights.take_off": "try_begin",
    "bot.delivery.flights:Flights.under_way": "by_chat",
    "bot.delivery.line": "bot.delivery.batch",
    "bot.delivery.line:Line": "Batch",
    "bot.delivery.line:look": "read_batch",
    "bot.delivery.outcomes:landed": "succeeded",
    "bot.delivery.parcels": "bot.delivery.render",
    "bot.delivery.parcels:Parcel": "Rendered",
    "bot.delivery.parcels:pack": "render_item",
    "bot.delivery.receipts:is_hopeless": "should_give_up",
    "bot.desk": "bot.runtime.inbox",
    "bot.desk:Desk": "Inbox",
    "bot.doctor": "bot.admin.doctor",
    "bot.files": "bot.support.files",
    "bot.games.street.screens.settings:HouseRule": "bot.games.street.screens.house_rules:HouseRule",
    "bot.games.street.screens.settings:house_rules": "bot.games.street.screens.house_rules:house_rules",
    "bot.handlers.account:stats": "bot.crews.standings:stats",
    "bot.handlers.account:top": "bot.crews.standings:top",
    "bot.house": "bot.model.config",
    "bot.house:House": "Config",
    "bot.house:House.dice": "rng",
    "bot.house:House.of": "traits_of",
    "bot.league.feats": "bot.games.street.feats",
    "bot.limits": "bot.support.rate_limit",
    "bot.limits:Limit": "RateLimit",
    "bot.logs": "bot.support.logs",
    "bot.logs:Discreet": "RedactingFormatter",
    "bot.metrics": "bot.support.metrics",
    "bot.replay": "bot.admin.replay",
    "bot.replay:read_records": "bot.admin.records:read_records",
    "bot.right_of_way": "bot.support.right_of_way",
    "bot.rooms.account": "bot.handlers.account",
    "bot.rooms.account:stats": "bot.crews.standings:stats",
    "bot.rooms.account:top": "bot.crews.standings:top",
    "bot.rooms.call": "bot.rooms.context",
    "bot.rooms.call:Call": "Context",
    "bot.rooms.call:Call.habits": "preferences",
    "bot.rooms.call:Call.work": "uow",
    "bot.rooms.classic": "bot.games.classic",
    "bot.rooms.classic.betting": "bot.games.classic.betting",
    "bot.rooms.classic.game": "bot.games.classic.game",
    "bot.rooms.classic.rounds": "bot.games.classic.rounds",
    "bot.rooms.clocks": "bot.rooms.turn_clock",
    "bot.rooms.drawing": "bot.rooms.chat_screen",
    "bot.rooms.drawing:draw": "screen_for",
    "bot.rooms.game:Game.draw": "screen",
    "bot.rooms.handlers": "bot.runtime.router",
    "bot.rooms.handlers:carry_out": "dispatch",
    "bot.rooms.happenings": "bot.handlers.platform_events",
    "bot.rooms.lobby": "bot.handlers.lobby",
    "bot.rooms.looking": "bot.handlers.info",
    "bot.rooms.looking:history": "bot.handlers.evidence:history",
    "bot.rooms.looking:verify": "bot.handlers.evidence:verify",
    "bot.rooms.moderation": "bot.handlers.moderation",
    "bot.rooms.moderation:modlog": "bot.handlers.evidence:modlog",
    "bot.rooms.seating:check_daily_limit": "bot.rooms.admission:check_daily_limit",
    "bot.rooms.seating:leave_group": "bot.rooms.overview:give_up_board",
    "bot.rooms.setup": "bot.handlers.settings",
    "bot.rooms.street": "bot.games.street",
    "bot.rooms.street.game": "bot.games.street.game",
    "bot.rooms.street.match": "bot.games.street.match",
    "bot.rooms.street.moves": "bot.games.street.moves",
    "bot.rooms.street.opening": "bot.games.street.opening",
    "bot.rooms.street.turns": "bot.games.street.turns",
    "bot.rooms.street.tutorial": "bot.games.street.tutorial",
    "bot.rooms.talk": "bot.handlers.talk",
    "bot.rooms.talk:report": "bot.handlers.evidence:report",
    "bot.rooms.tournament": "bot.games.tournament",
    "bot.rooms.tournament.game": "bot.games.tournament.game",
    "bot.rooms.tournament.heat": "bot.games.tournament.heat",
    "bot.rooms.transactions:Rooms.house": "config",
    "bot.rooms.transactions:Rooms.run_in_a_lull": "run_in_background",
    "bot.rooms.waking": "bot.rooms.deadlines",
    "bot.rooms.work": "bot.rooms.unit_of_work",
    "bot.rooms.work:Aftermath": "AfterCommit",
    "bot.rooms.work:Aftermath.owes": "queued",
    "bot.rooms.work:Aftermath.thoughts": "ai_jobs",
    "bot.rooms.work:Thought": "AiJob",
    "bot.rooms.work:Work": "UnitOfWork",
    "bot.rooms.work:Work.house": "config",
    "bot.rooms.work:Work.owe": "enqueue",
    "bot.rooms.work:Work.owes": "has_queued",
    "bot.rooms.work:Work.post": "flush",
    "bot.rooms.work:Work.touch_up": "update_screen",
    "bot.scenes": "bot.model.scenes",
    "bot.screens.answers:agree": "bot.screens.buttons:agree",
    "bot.screens.answers:cancel": "bot.screens.buttons:cancel",
    "bot.screens.classic": "bot.games.classic.screens",
    "bot.screens.classic.answers": "bot.games.classic.screens.answers",
    "bot.screens.classic.felt": "bot.games.classic.screens.board",
    "bot.screens.classic.story": "bot.games.classic.screens.narration",
    "bot.screens.help:street_rules": "bot.games.street.screens.rules:of_table",
    "bot.screens.help:verify": "bot.screens.history:verify",
    "bot.screens.parts:Viewer.house": "config",
    "bot.screens.pictures:draw": "bot.games.pictures:paint",
    "bot.screens.pictures.bracket": "bot.games.tournament.picture",
    "bot.screens.pictures.bracket:draw_bracket": "paint_bracket",
    "bot.screens.pictures.classic": "bot.games.classic.picture",
    "bot.screens.pictures.classic:draw_classic": "paint_classic",
    "bot.screens.pictures.hand": "bot.games.street.pictures.hand",
    "bot.screens.pictures.hand:draw_hand": "paint_hand",
    "bot.screens.pictures.palette:encode": "bot.screens.pictures.png:palette_png",
    "bot.screens.pictures.pile": "bot.games.street.pictures.pile",
    "bot.screens.pictures.pile:draw_discards": "paint_discards",
    "bot.screens.pictures.pile:draw_pile": "paint_pile",
    "bot.screens.pictures.table": "bot.games.street.pictures.table",
    "bot.screens.pictures.table:draw_table": "paint_table",
    "bot.screens.setup": "bot.screens.settings",
    "bot.screens.setup:house_rules": "bot.games.street.screens.house_rules:house_rules",
    "bot.screens.setup:match_name": "bot.games.street.screens.settings:match_name",
    "bot.screens.setup:preset_name": "bot.games.street.screens.settings:preset_name",
    "bot.screens.setup:terms": "bot.games.street.screens.rules:terms",
    "bot.screens.street": "bot.games.street.screens",
    "bot.screens.street.answers": "bot.games.street.screens.answers",
    "bot.screens.street.board": "bot.games.street.screens.board",
    "bot.screens.street.choices": "bot.games.street.screens.choices",
    "bot.screens.street.hand": "bot.games.street.screens.hand",
    "bot.screens.street.result": "bot.games.street.screens.result",
    "bot.screens.street.sight": "bot.games.street.screens.round_view",
    "bot.screens.street.sight:Sight": "RoundView",
    "bot.screens.street.sight:sight": "round_view",
    "bot.screens.street.solo": "bot.games.street.screens.solo",
    "bot.screens.street.story": "bot.games.street.screens.narration",
    "bot.screens.street.tutorial": "bot.games.street.screens.tutorial",
    "bot.screens.tournament": "bot.games.tournament.screens",
    "bot.table": "bot.model.table",
    "bot.table:Bracket": "bot.games.tournament.state:Bracket",
    "bot.table:Habits": "bot.games.street.state:StreetPreferences",
    "bot.table:Heat": "bot.games.tournament.state:Heat",
    "bot.table:Setup": "bot.games.street.state:StreetSetup",
    "bot.table:Slip": "bot.games.classic.state:Slip",
    "bot.table:TABLE": "bot.games.registry:TABLE",
    "bot.text": "bot.support.text",
    "bot.thinker": "bot.runtime.ai_pool",
    "bot.thinker:Thinker": "AiPool",
    "bot.thinker:Thinker.consider": "submit",
    "bot.web": "bot.runtime.http",
    "bot.worker": "bot.runtime.ai_worker",
    "bot.worker:choose_turn": "bot.games.street.computer:choose_turn",
    "engine.ai.guesses": "engine.ai.sampling",
    "engine.ai.guesses:Guess": "SampledDeal",
    "engine.ai.guesses:guesses": "sample_deals",
    "engine.ai.speech": "engine.ai.to_moves",
    "engine.ai.table": "engine.ai.rollout",
    "engine.ai.table:Table": "Rollout",
    "storage.locks:LeaderLock.is_rung": "wait_for_notify",
    "storage.locks:LeaderLock.ring": "notify",
    "storage.outbox:Item.owed": "entry",
    "storage.outbox:Owed": "Entry",
    "storage.outbox:owe": "enqueue",
}


def current(old: str) -> str:
    """Today's spelling of a `module`, `module:Name` or `module:Class.member`."""
    module, _, name = old.partition(":")
    if not name:
        return RENAMED.get(module, module)
    if "." in name:
        owner, _, member = old.rpartition(".")
        return f"{current(owner)}.{RENAMED.get(old, member)}"
    new = RENAMED.get(old, name)
    return new if ":" in new else f"{current(module)}:{new}"


def install(package: str) -> None:
    """Each top-level package calls this as it is imported."""
    if _Importer not in sys.meta_path:
        sys.meta_path.insert(0, _Importer)
    _add_old_names(sys.modules[package])


def _warn(old: str) -> None:
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith((__name__, "importlib")):
        level += "importlib._bootstrap" not in frame.f_code.co_filename  # `warn` doesn't count those frames
        frame = frame.f_back
    warnings.warn(f"{old} is an old name for {current(old)}".replace(":", "."), DeprecationWarning, stacklevel=level)


def _locate(old: str) -> tuple[ModuleType, str]:
    module, _, name = current(old).partition(":")
    return import_module(module), name


def _look_up(module: str, name: str) -> Any:
    """What a module answers for a name that it doesn't have."""
    if f"{module}.{name}" in RENAMED:
        return import_module(f"{module}.{name}")
    old = f"{module}:{name}"
    if current(old) == old or name.startswith("__"):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    found = getattr(*_locate(old))
    _warn(old)
    return found


class _OldModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name != "__all__":
            return _look_up(self.__name__, name)
        new = import_module(current(self.__name__))
        renamed = [old.partition(":")[2] for old in RENAMED if old.startswith(f"{self.__name__}:")]
        return [each for each in [*getattr(new, "__all__", vars(new)), *renamed] if each[0] != "_" and "." not in each]

    def __setattr__(self, name: str, value: object) -> None:
        if name.startswith("__") or f"{self.__name__}.{name}" in RENAMED:  # the import system's own
            super().__setattr__(name, value)
        else:
            setattr(*_locate(f"{self.__name__}:{name}"), value)

    def __delattr__(self, name: str) -> None:
        delattr(*_locate(f"{self.__name__}:{name}"))


class _OldMember:
    def __init__(self, old: str) -> None:
        self._old, self._new = old, RENAMED[old]

    def __get__(self, instance: object, owner: type) -> Any:
        found = getattr(owner if instance is None else instance, self._new)
        _warn(self._old)
        return found

    def __set__(self, instance: object, value: object) -> None:
        _warn(self._old)
        setattr(instance, self._new, value)

    def __delete__(self, instance: object) -> None:
        delattr(instance, self._new)


def _host(old: str) -> str:
    """The module that has to answer for an old name."""
    module, _, name = old.partition(":")
    if "." in name:
        return current(old).partition(":")[0]
    return module if name else module.rpartition(".")[0]


_HOSTS = {old: _host(old) for old in RENAMED}
_HOOKED = frozenset(_HOSTS.values())


def _add_old_names(module: ModuleType) -> None:
    vars(module)["__getattr__"] = lambda name: _look_up(module.__name__, name)
    for old, host in _HOSTS.items():
        if host == module.__name__ and "." in old.partition(":")[2]:
            owner, _, member = old.rpartition(".")
            setattr(getattr(module, current(owner).partition(":")[2]), member, _OldMember(old))


class _Importer:
    """Makes up each module that has moved, and adds the old names to a real one once it has run."""

    def __init__(self, real: Any = None) -> None:
        self._real = real

    @classmethod
    def find_spec(cls, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name in RENAMED:
            return ModuleSpec(name, cast(Any, cls()), is_package=any(old.startswith(f"{name}.") for old in RENAMED))
        if name in _HOOKED and (spec := PathFinder.find_spec(name, path, target)):
            spec.loader = cast(Any, cls(spec.loader))
            return spec
        return None

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        return None if self._real else _OldModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        if self._real:
            self._real.exec_module(module)
            _add_old_names(module)
        else:
            _warn(module.__name__)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)  # for tracebacks and a package's data files
