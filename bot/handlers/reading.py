"""What a typed line means, now that its writer's language and table are known: a command, a move, or talk."""

from dataclasses import replace

from bot.commands import COMMANDS, Command, is_code
from bot.commands.parsing import ADMIN, MOVE, PLAIN_WORDS, UNKNOWN, from_button, read_command
from bot.commands.vocabulary import PADDING, TALK, Kind, Line, Vocabulary, split, vocabularies, vocabulary_of
from bot.handlers.lobby import likeliest_here
from bot.model.table import Member, Phase, Table
from bot.rooms import stakes
from bot.rooms.context import Context
from bot.rooms.game import GAMES, game_of
from bot.support.i18n import DEFAULT_LOCALE, locale_named, reading

_ANYWHERE = "anywhere"
_IN_A_GROUP = "group"
_ASKED = "asked"
_TAKE_ANY_WORDS = ("say", "report", "settings")
_TAKE_SET_WORDS = ("bet", "solo", "addbot", "settings", "tournament", "history", "hand")
_SENTENCE = TALK | {Kind.PROSE, Kind.AND}
_WORDS_IN_A_NAME = 2
_LONGEST_LABEL = 60  # characters
# As a question, these are put to the table and not to the bot.
_COMMITTING = ("deal", "join", "leave", "draw", "end", "bet", "hit", "stand", "double", "split", "insure", "decline")


def understood(ctx: Context) -> Command:
    command = _meant(ctx)
    if command.args and (command.name in _TAKE_SET_WORDS or (command.name in COMMANDS and COMMANDS[command.name].only)):
        return replace(command, args=ctx.vocabulary.in_english("options", command.args))
    return command


def _meant(ctx: Context) -> Command:
    command, said = ctx.command, ctx.said
    is_explicit = said.tapped or command.name == ADMIN or (command.slashed and command.name != UNKNOWN)
    if is_explicit or said.forwarded or not said.text:
        return command
    words, text = vocabulary_of(ctx.player.locale), said.text.lstrip("/ ")
    if ctx.group:
        return command if command.slashed else _in_a_group(ctx, words)
    if ctx.on_yes and (answer := _yes_or_no(words.line(text), words)):
        return (
            replace(from_button(ctx.on_yes), slashed=False, in_place=False) if answer == "yes" else _command("cancel")
        )
    if command.name in COMMANDS and command.args and set(split(text)[:1]) <= words.own:
        command = Command(UNKNOWN, text, slashed=False)  # "solo" is also Spanish for "only"
    command = _without_please(command, text, words)
    if command.name != MOVE:
        ctx.uow.table(ctx.player.parent_id)  # locks are taken tournament first
    table = ctx.own_table()
    if table is None:
        return _with_no_table(command, text, words)
    if command.name == MOVE and game_of(table).is_surely_a_move(text):
        return command
    if meant := _at_a_table(ctx, table, command, text, words):
        return meant
    has_company = len(table.humans) > 1 and not command.slashed
    return Command(PLAIN_WORDS if has_company else UNKNOWN, text, slashed=command.slashed)


def _yes_or_no(line: Line, words: Vocabulary) -> str | None:
    return None if line.is_question else words.command(line, [_ASKED])


def may_be_meant_in_a_group(text: str) -> bool:
    """For a line with no slash. It is asked before the writer is known, so any language will do."""
    english = vocabulary_of(DEFAULT_LOCALE)
    foreign = [word for word in split(text) if not english.knows(word)]
    may_be_a_card = any(word[0].isdigit() for word in foreign)
    # Reading all of a group's chatter in every language would cost more than its games do.
    likely = (
        each for each in vocabularies().values() if each is english or may_be_a_card or any(map(each.knows, foreign))
    )
    return any(
        words.command(words.line(text), [_IN_A_GROUP])
        or any(game.is_surely_a_move(text, words) for game in GAMES.values())
        for words in likely
    )


def _in_a_group(ctx: Context, words: Vocabulary) -> Command:
    line, chatter = words.line(ctx.said.text), Command(PLAIN_WORDS, slashed=False)
    name = words.command(line, [_IN_A_GROUP])
    if name is None:
        is_a_move = any(game.is_surely_a_move(ctx.said.text, words) for game in GAMES.values())
        return Command(MOVE, ctx.said.text, slashed=False) if is_a_move and _types_moves_here(ctx) else chatter
    table = likeliest_here(ctx)
    if table is None or table.phase is not Phase.LOBBY or line.is_question:
        return chatter
    return Command(name, slashed=False) if name == "join" or table.host == ctx.player.id else chatter


def _types_moves_here(ctx: Context) -> bool:
    """Where a group has buttons, only a player whose hand is there does."""
    if not ctx.traits.live:
        return True
    if ctx.player.parent_id or (table := ctx.own_table()) is None:
        return False
    return table.group == ctx.chat_id and table.shows_hand_in_group(table.member(ctx.player.id))


def _without_please(command: Command, text: str, words: Vocabulary) -> Command:
    """After a command's own words, as in "pictures off pls"."""
    rest, _, last = text.rpartition(" ")
    if command.name == MOVE or [each.kind for each in words.tokens(words.line(last).words)] != [Kind.PLEASE]:
        return command
    shorter = read_command(rest.rstrip(", "), lambda _: False)
    return shorter if shorter.name in COMMANDS and shorter.name not in ("say", "report") and shorter.args else command


def _with_no_table(command: Command, text: str, words: Vocabulary) -> Command:
    line = words.line(text)
    if said := words.command(line, ["no_table", _ANYWHERE]):
        return _command(said)
    others = [each.text for each in words.tokens(line.words) if each.kind not in {*PADDING, Kind.CODE}]
    if command.name == UNKNOWN and len(others) == 1 and is_code(others[0]):
        return Command("join", others[0], slashed=False)
    opened = (game.opened_by(command.args) for game in GAMES.values() if command.name == UNKNOWN)
    return next(filter(None, opened), None) or (command.name == UNKNOWN and _for_a_language(text, words)) or command


def _for_a_language(text: str, own: Vocabulary) -> Command | None:
    """Someone who can't read the bot types their language's name, or a word in it."""
    if locale := locale_named(text):
        return _command(f"language {locale}")
    foreign = [word for word in split(text) if not own.knows(word)]
    others = (each for each in vocabularies().values() if any(map(each.knows, foreign)))
    return (
        _command("language") if any(each.command(each.line(text), ["no_table", _ANYWHERE]) for each in others) else None
    )


def _at_a_table(ctx: Context, table: Table, command: Command, text: str, words: Vocabulary) -> Command | None:
    """None for talk."""
    line, game, member = words.line(text), game_of(table), table.member(ctx.player.id)
    if line.words in words.idioms or (command.name not in _TAKE_ANY_WORDS and words.is_automatic(line)):
        return None
    said = words.command(line, [*game.situations(table, member), *_situations(table, member), _ANYWHERE])
    if said := said or ("join" if member.agreed < table.stake and _yes_or_no(line, words) == "yes" else None):
        meant = _command(said)
        if meant.name == "join":
            amount = meant.args or stakes.as_seen_by(ctx.uow, table, member)
            meant = replace(meant, args=f"{table.code} {amount}")
    elif command.name in COMMANDS and _is_given_in_earnest(command, table, words):
        in_words = command.args and command.name in game.commands  # "bet fifty mate"
        meant = (game.read(table, member, text, words) if in_words else None) or command
    else:
        # A line in the notation is never a label: a lone card's button, with hints off, keeps the turn open.
        labelled = None if command.name == MOVE else _by_label(ctx, table, text)
        return labelled or game.read(table, member, text, words)
    return None if line.is_question and meant.name in _COMMITTING else meant


def _situations(table: Table, member: Member) -> list[str]:
    """The `says` tables of the typed words that hold for this member in any game, the most particular first."""
    is_host = table.host == member.id
    holds = {
        "dealer": is_host and table.phase is Phase.LOBBY,
        "invited": table.phase is Phase.LOBBY or member.sitting_out or member.agreed < table.stake,
        "host": is_host,
        "table": True,
    }
    return [situation for situation, does in holds.items() if does]


def _is_given_in_earnest(command: Command, table: Table, words: Vocabulary) -> bool:
    """Not if it only begins like a command, as "kick off is at 8" does, or belongs to another game."""
    if command.name in _TAKE_ANY_WORDS:
        return True
    if command.name not in game_of(table).commands and any(command.name in each.commands for each in GAMES.values()):
        return False
    if command.name == "name" and len(command.words) > _WORDS_IN_A_NAME:
        return False
    if command.args.casefold() in (member.name.casefold() for member in table.members):
        return True
    kinds = {each.kind for each in words.tokens(words.line(command.args).words)}
    return bool(COMMANDS[command.name].only) or kinds.isdisjoint(_SENTENCE)


def _by_label(ctx: Context, table: Table, text: str) -> Command | None:
    """A button of the player's screen, as it now stands."""
    if len(text) > _LONGEST_LABEL:
        return None
    with reading(ctx.player.locale):
        rows = game_of(table).screen(table, ctx.viewer(table)).message.buttons
    found = next((each for row in rows for each in row if each.data and split(each.label) == split(text)), None)
    return replace(from_button(found.data), stamp=None, slashed=False, in_place=False) if found else None


def _command(line: str) -> Command:
    name, _, args = line.partition(" ")
    return Command(name, args, slashed=False)
