"""Every kind of table, and its parts."""

from typing import Any, NamedTuple

from msgspec import Struct, json

from bot.commands.typed import TYPED_INPUTS, TypedInput
from bot.games.classic.commands import OF_CLASSIC
from bot.games.classic.play import ClassicPlay
from bot.games.classic.presentation import ClassicPresentation
from bot.games.classic.state import CLASSIC_GAME, ClassicTable
from bot.games.classic.typed_lines import ClassicInput
from bot.games.street.play import StreetPlay
from bot.games.street.presentation import StreetPresentation
from bot.games.street.quick import QuickPlay, QuickPresentation
from bot.games.street.settings import OF_STREET
from bot.games.street.state import HEAT, QUICK, STREET, TUTORIAL, StreetTable
from bot.games.street.tutorial import TutorialPlay, TutorialPresentation, TutorialTable
from bot.games.street.typed_lines import StreetInput
from bot.lobby.setting import SETTINGS, Settings
from bot.table.contest import CONTESTS, Contest
from bot.table.model import Table
from bot.tournament.commands import OF_TOURNAMENT
from bot.tournament.heat import HeatPlay
from bot.tournament.presentation import HeatPresentation, TournamentPresentation
from bot.tournament.stages import Knockout
from bot.tournament.state import TOURNAMENT, HeatTable, TournamentTable
from bot.ui.presentation import PRESENTATIONS, Presentation


class Kind(NamedTuple):
    table_type: type[Table]
    contest: Contest[Any]
    presentation: Presentation[Any]
    typed_input: TypedInput[Any]
    settings: Settings = Settings()


KINDS = {
    STREET: Kind(StreetTable, StreetPlay(), StreetPresentation(), StreetInput(), OF_STREET),
    TUTORIAL: Kind(TutorialTable, TutorialPlay(), TutorialPresentation(), StreetInput()),
    QUICK: Kind(StreetTable, QuickPlay(), QuickPresentation(), StreetInput()),
    CLASSIC_GAME: Kind(ClassicTable, ClassicPlay(), ClassicPresentation(), ClassicInput(), OF_CLASSIC),
    TOURNAMENT: Kind(TournamentTable, Knockout(), TournamentPresentation(), TypedInput(), OF_TOURNAMENT),
    HEAT: Kind(HeatTable, HeatPlay(), HeatPresentation(), StreetInput()),
}
for key, kind in KINDS.items():
    _, CONTESTS[key], PRESENTATIONS[key], TYPED_INPUTS[key], SETTINGS[key] = kind


class _Heading(Struct):
    game: str


_HEADING = json.Decoder(_Heading)
_DECODERS = {key: json.Decoder(kind.table_type, strict=False) for key, kind in KINDS.items()}


def read_table(state: str) -> Table:
    """Parse a stored table, as the class that its game calls for."""
    return _DECODERS[_HEADING.decode(state).game].decode(state)
