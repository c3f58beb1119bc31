"""The question that the bot last asked in a chat, kept so that the next line there can answer it in words."""

from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy import Connection

from bot.messages import Message, Style
from bot.ui.drafts import Draft
from storage import memos

YES_SECONDS = 60  # after that, a yes is more likely meant for someone else
INVITATION_SECONDS = 120
CHOICE_SECONDS = 300


@dataclass(frozen=True, slots=True)
class Question:
    choices: dict[str, str]  # the data of its buttons, by label
    on_yes: str  # the data of the button that a yes presses, if any
    is_invitation: bool  # then "ok" and "I'm in" are a yes too
    on_words: str  # the command that takes any other answer, if any
    expires_at: float


_QUESTION = TypeAdapter(Question)


def note(db: Connection, chat_id: int, draft: Draft, message: Message, now: float) -> None:
    """Keep the message as the chat's open question, if it asks one."""
    buttons = [each for row in message.buttons for each in row if each.data]
    offers_a_choice = buttons and (draft.is_question or "?" in message.text or "؟" in message.text)
    if not (offers_a_choice or draft.on_words):
        return
    yes = buttons[0] if draft.is_question and buttons else None
    is_invitation = yes is not None and yes.style is Style.SUCCESS
    seconds = INVITATION_SECONDS if is_invitation else YES_SECONDS if yes else CHOICE_SECONDS
    choices = {each.label: each.data for each in buttons}
    keep(db, chat_id, Question(choices, yes.data if yes else "", is_invitation, draft.on_words, now + seconds))


def keep(db: Connection, chat_id: int, question: Question) -> None:
    memos.put(db, _key(chat_id), _QUESTION.dump_json(question), question.expires_at)


def take(db: Connection, chat_id: int, now: float) -> Question | None:
    """Return the open question and close it, so that only one line can answer it."""
    stored = memos.take(db, _key(chat_id), now)
    return _QUESTION.validate_json(stored) if stored else None


def _key(chat_id: int) -> str:
    return f"question {chat_id}"
