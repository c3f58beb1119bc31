"""What the bot asks when it is not certain what a typed line was for."""

from dataclasses import replace

from bot.messages import Button, Message, Style
from bot.support.i18n import _
from bot.support.text import mono
from bot.table.model import Table
from bot.ui.drafts import Draft, question
from bot.ui.parts import button, say, sentences

_MOST_DATA = 64  # bytes in a button


def say_it(table: Table, ticket: str) -> Button:
    return button(_("Say it to the table"), f"say {ticket}", table)


def held_back(answer: Draft, table: Table, ticket: str) -> Draft:
    """Add the offer to pass the line on. A yes takes it up only if nothing else is on offer."""

    def compose() -> Message:
        message = answer.compose()
        asks = not message.buttons and _("Say it to the table?")
        text = sentences(_("That may give away a card, so only you saw it."), asks)
        buttons = (*message.buttons, (say_it(table, ticket),))
        return replace(message, text=f"{message.text}\n{text}".strip(), buttons=buttons)

    return Draft(compose, is_question=answer.is_question or not answer.compose().buttons)


@question
def meant_as_a_move(move: Button | None, line: str, table: Table) -> Message:
    """Ask before a move. `move` is the button for it on the player's screen, if there is one."""
    yes = move or button(_("Yes, do it"), line, table, step=str(table.round_number))
    text = _("Did you mean {command}? Nothing has happened yet.", command="/" + line)
    return say(text, replace(yes, style=Style.PRIMARY))


@question
def host_with_rules(code: str) -> Message:
    line = f"host {code}"
    if len(line.encode()) > _MOST_DATA or not line.isascii():
        return say(_("To play by these anywhere: {command}", command=mono(f"/{line}")))
    return say(_("Open a table with those rules?"), button(_("Host a table"), line, style=Style.SUCCESS))
