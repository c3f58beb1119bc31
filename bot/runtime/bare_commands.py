"""Whether a command that names no bot is for this one, in a group where others may hear it too.

It only reads, so another bot's command stores nothing about whoever gave it.
"""

import re

from sqlalchemy import Connection

from bot.commands import options
from bot.commands.registry import COMMANDS, Use, has, is_ours_alone
from bot.commands.typed import typed_input_of
from bot.commands.vocabulary import Vocabulary, vocabulary_of
from bot.messages import Chat, Said
from bot.registry.games import read_table
from bot.runtime.reading import is_given_in_earnest
from bot.table.model import Phase, Table
from bot.traits import Traits
from bot.ui.actions import Command
from storage import chats, tables
from storage.players import Player


def is_in_doubt(said: Said, command: Command, traits: Traits) -> bool:
    """Say whether the line, taken by itself, may be another bot's command."""
    if not (said.group and traits.other_bots and command.slashed) or said.tapped:
        return False
    name_as_typed = re.split(r"\W", said.text[1:], maxsplit=1)[0]
    return not (said.addressed or said.replies_to_us or is_ours_alone(name_as_typed))


def follows_from_a_table(db: Connection, group: Chat, player: Player | None, command: Command) -> bool:
    """Say whether one of the group's tables leaves no doubt that the command is ours."""
    chat = next((each for each in chats.topics(db, group.channel, group.address) if each.topic == group.topic), None)
    here = [read_table(each) for each in tables.states(db, tables.at_home(db, chat.id))] if chat else []
    own = next((each for each in here if player and each.seated(player.id)), None)
    if command.name == "join" and command.words:
        # Only this group's codes, or silence would answer guesses that no limit counts.
        return any(each.code == command.words[0].upper() for each in here)
    if command.name == "join":
        is_sitting_out = bool(own and player and own.member(player.id).sitting_out)
        return is_sitting_out or any(each.phase is Phase.LOBBY for each in here)
    return bool(own and player and _is_about(own, command, vocabulary_of(player.locale)))


def _is_about(table: Table, command: Command, words: Vocabulary) -> bool:
    """Say whether a seated player's command is about their game. Music and moderation bots share some of the names."""
    if not (has(command.name, Use.ABOUT_OWN_GAME) or table.game in COMMANDS[command.name].at_seats):
        return False
    if command.name in ("pause", "resume"):
        return table.phase is Phase.PLAYING or table.paused
    if not command.args:
        return command.name not in ("play", "settings")
    game = typed_input_of(table)
    if command.name == "play":
        return game.could_be_a_move(command.args) or game.is_surely_a_move(command.args, words)
    return (
        has(command.name, Use.ANY_WORDS)
        or is_given_in_earnest(command, table, words)
        or bool(options.amounts(command.args))
        or game.could_be_a_move(command.args)
    )
