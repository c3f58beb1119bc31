"""Short answers to commands, mostly to ones that can't be carried out."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.messages import Message, Style
from bot.model.config import Config
from bot.model.table import REACTIONS, Closing, Member, Phase, Table
from bot.screens import buttons, group_hand
from bot.screens.drafts import Draft, drafted, fixed, question
from bot.screens.parts import button, duration, lines, names, rows, say, sentences
from bot.support.i18n import N_, _, ngettext
from bot.support.text import one_line

SORRY = fixed(N_("Sorry, that hit a bug on my side. Nothing changed. If it keeps happening, tell us with /report."))
SLOW_DOWN = fixed(N_("Easy. That's too much at once, so I'm skipping some. Try again in a few seconds."))
NO_MORE_GUESSES = fixed(N_("Too many wrong codes. Wait a minute, or ask for the invite link."))
OLD_BUTTON = fixed(N_("That button is old, so nothing happened."))
TOO_EARLY = fixed(N_("That was sent before your turn reached you, so I didn't play it. Have a look and go again."))
MAYBE_LATE = fixed(N_("That may have been meant for an earlier turn, so I didn't play it. To play it, send it again."))
FORWARDED = fixed(N_("That's a forwarded message, so I did nothing. If you mean it, type it yourself."))
NOT_YOUR_BUTTON = fixed(N_("That button is someone else's."))
CANCELLED = fixed(N_("OK, nothing changed."))
ONLY_TEXT = fixed(N_("Nice, but I can only read text and buttons."), buttons.show_table, buttons.manual)
NO_SEAT = fixed(N_("You're not at a table."), buttons.host, buttons.solo)
NO_TABLE_HERE = fixed(N_("There's no table here yet."), buttons.host)
NOT_AT_THIS_TABLE = fixed(N_("You don't have a seat at this table."))
WHICH_CODE = fixed(N_("Which table? Send me its 4-character code, like /join 7K9L."), buttons.host)
MAY_NOT_HOST = fixed(N_("This bot's owner has chosen who can open tables. You can still join one: send me its code."))
OVER_DAILY_LIMIT = fixed(
    N_("Too few of today's WhatsApp messages are left for another game. There are more at midnight UTC.")
)
NO_NEW_GAMES = fixed(N_("I'm about to have some work done, so no new games just now. Try again in a little while."))
KICKED_BEFORE = fixed(N_("You were removed from that table. Its host can let you back with /invite."))
LOCKED = fixed(N_("That table is locked. Ask its host to /unlock it."))
CLOSING = fixed(N_("That table closes after this round."), buttons.host)
NAME_IS_FIXED = fixed(N_("You can change your name once you've left this table of strangers."))
_NO_HOST = N_("This table has no host, so nobody can do that.")
FULL = fixed(N_("That table is full."))
EVENT_STARTED = fixed(N_("That tournament has already started."))
ALREADY_DEALT = fixed(N_("The cards are already out."))
NOT_DEALT = fixed(N_("No cards are out right now."))
NOT_OVER = fixed(N_("This match isn't over yet."))
NOT_SITTING_OUT = fixed(N_("You're already in."))
BOTS_AND_STAKES = fixed(N_("There's a stake on this match, and the computer has no chips. Add it after the match."))
CLASSIC_OFF = fixed(N_("Classic Blackjack is switched off on this bot. Street Blackjack is on!"), buttons.host)
NO_ROUND_YET = fixed(N_("No round has been dealt here yet."))
SAY_WHAT = fixed(N_("Say what? Like this: /say nice one"))
TALK_TOO_FAST = fixed(N_("Give the others a turn. Try again in a few seconds."))
NAME_WHAT = fixed(N_("Give me a name with a letter in it, like this: /name Dee"))
NAME_RESERVED = fixed(N_("That name could pass for me or for a phone number. Pick another."))
NAME_TOO_FAST = fixed(N_("You've just changed your name. Try again in a minute."))
REPORT_WHAT = fixed(N_("What went wrong? Like this: /report my Ace was refused")).answered_by("report")
REPORTS_TOO_FAST = fixed(N_("I've got your reports from this hour. Send the next one later."))
SENT = fixed(N_("Sent."))
SENT_AS_TALK = fixed(N_("💬 That went to the table. So does anything you type here that isn't a move or a command."))
SAID_ALREADY = fixed(N_("You've just said that, so I didn't pass it on again."))
SEATED_NEXT_ROUND = fixed(N_("You're in from the next round."))
DONE = fixed(N_("Done."))
MUTED = fixed(N_("You're muted at this table. You can still play."))
NAME_WAS_RESET = fixed(N_("Your name was reset at this table. You can change it once you've left."))
NOTHING_STORED = fixed(N_("I have nothing stored about you, so nothing happened."))
FORGOTTEN = fixed(N_("Erased. If you write again, you start as someone new."))

HOST_DEALS = N_("Only {host}, the host, can deal.")
HOST_SETS_UP = N_("Only {host}, the host, can change the settings.")
_CLOSED = {
    Closing.EXPIRED: N_("Room {code} has expired: nobody dealt within 60 minutes."),
    Closing.IDLE: N_("Room {code} closed itself, since nobody was playing."),
    Closing.EMPTY: N_("Room {code} is closed: everyone left."),
    Closing.CLOSED: N_("Room {code} was closed."),
    Closing.DONE: N_("Room {code} is finished."),
}


@drafted
def not_understood(text: str, seated: bool) -> Message:
    quoted = one_line(text, 24)
    what = _("I didn't get “{text}”.", text=quoted) if quoted else _("I didn't get that.")
    if seated:
        return say(sentences(what, _("To talk to the table, use /say.")), buttons.show_table(), buttons.manual())
    return say(
        sentences(what, _("Got a table's code? Just send it.")), buttons.host(), buttons.solo(), buttons.manual()
    )


@question
def forwarded_invite(code: str) -> Message:
    join = button(_("Join"), f"join {code}", style=Style.PRIMARY)
    return say(_("That looks like an invite to room {code}. Want a seat?", code=code), join)


@drafted
def who_are_you(line: str) -> Message:
    return say(_("You're anonymous here. A button tells me who you are, and nobody else."), button(_("It's me"), line))


@drafted
def open_private_chat(config: Config, channel: str, start: str, name: str = "", seat: Table | None = None) -> Message:
    text = _("That happens in our private chat.")
    if name and config.traits_of(channel).window:
        text = _("{name}, your seat is held. I can't message you until you write to me in private.", name=name)
    elif name:
        text = _("{name}, your seat is held. I can't message you until you open our chat and press Start.", name=name)
    here = group_hand.offer(seat, config) if seat else None
    return say(text, buttons.open_chat(config.link(channel, start)), here)


@drafted
def no_such_table(code: str) -> Message:
    text = _("There's no table called “{code}”. Check the code with your host.", code=one_line(code, 12).upper())
    return say(text, buttons.host())


@drafted
def closed(table: Table) -> Message:
    why = _(_CLOSED[table.closing or Closing.CLOSED], code=table.code)
    verify = button(_("Check the shuffle"), "verify", table) if table.cut_short else None
    return say(sentences(why, table.refunded and _("The pot went back to the players.")), buttons.host(), verify)


@drafted
def seated_elsewhere(table: Table, wanted: str | None) -> Message:
    """`wanted` is the command to go on with, if leaving costs nothing."""
    label = _("Leave it and go on") if wanted else _("Leave {code}", code=table.code)
    return say(
        _("You already have a seat in room {code}. You have to /leave that one first.", code=table.code),
        button(label, f"instead {wanted}" if wanted else "leave", table, typed="/leave"),
    )


@question
def solo_in_progress(table: Table, wanted: str) -> Message:
    return say(
        _("You're in the middle of a game. Throw it away?"),
        button(_("Leave it and go on"), f"instead {wanted}", table, style=Style.DANGER, typed="/leave yes"),
        button(_("Keep playing"), "hand", table, style=Style.PRIMARY),
    )


@drafted
def seated(table: Table, name: str = "") -> Message:
    if name and table.stake:
        return say(_("{name} is in for {stake}.", name=name, stake=table.stake))
    if name:
        return say(_("{name} is in.", name=name))
    return say(_("You're in for {stake}.", stake=table.stake) if table.stake else _("You're in."))


@question
def agree_first(table: Table, member: Member) -> Message:
    text = ngettext(
        "{name}, this table plays for {n} chip. You're dealt in once you say yes.",
        "{name}, this table plays for {n} chips. You're dealt in once you say yes.",
        table.stake,
        name=member.name,
    )
    return say(text, buttons.agree(table))


def left_out(table: Table, may_return: bool) -> Draft:
    return Draft(partial(_left_out, table, may_return), is_question=may_return)


def _left_out(table: Table, may_return: bool) -> Message:
    text = _("Room {code} has dealt without you, since you hadn't said yes. It cost you nothing.", code=table.code)
    if not may_return:
        return say(text, buttons.host())
    back = buttons.agree(table) if table.stake else buttons.back(table, Style.SUCCESS)
    return say(sentences(text, _("Want in on the next deal?")), back)


@drafted
def sitting_out(table: Table, member: Member) -> Message:
    return say(_("You're sitting out, so nothing was played."), buttons.way_back(table, member))


@drafted
def only_host(table: Table) -> Message:
    return say(_only_host(table))


def _only_host(table: Table) -> str:
    if table.among_strangers:
        return _(_NO_HOST)
    if table.host is None:
        return _("Only the host or a group admin can do that.") if table.group else _("Only the host can do that.")
    if table.its_group:
        return _("Only {host}, the host, or a group admin can do that.", host=table.member(table.host).name)
    return _("Only {host}, the host, can do that.", host=table.member(table.host).name)


@drafted
def host_alone(table: Table, message: str) -> Message:
    """`message` names the host as `{host}`."""
    return say(_(_NO_HOST) if table.host is None else _(message, host=table.member(table.host).name))


@drafted
def wrong_game(title: str) -> Message:
    return say(_("You can't do that at this table, which is for {game}.", game=_(title)), buttons.show_table())


@drafted
def too_few(table: Table, least: int, bots: bool) -> Message:
    benched = [member for member in table.humans if member.sitting_out]
    is_alone_tonight = table.night and bots and table.round is None
    return say(
        lines(
            ngettext("It takes {n} player who is ready to deal.", "It takes {n} players who are ready to deal.", least),
            benched and _("Sitting out: {names}.", names=names(benched)),
        ),
        button(_("Join the others"), f"night @{table.crew} in #{table.night}") if is_alone_tonight else None,
        button(_("Invite"), "invite", table),
        buttons.add_bot(table) if bots else None,
        buttons.change_stake(table) if benched and table.stake else None,
    )


@drafted
def stragglers(table: Table, config: Config, late: Sequence[Member], enough: bool) -> Message:
    unreached = [member for member in late if not member.can_get_cards]
    lapsed = [member for member in unreached if config.traits_of(member.channel).window]
    unstarted = [member for member in unreached if member not in lapsed]
    unagreed = [member for member in late if member.can_get_cards]
    text = sentences(
        _("Not yet."),
        unstarted
        and ngettext(
            "{names} must open our private chat and press Start.",
            "{names} must open our private chat and press Start.",
            len(unstarted),
            names=names(unstarted),
        ),
        lapsed
        and ngettext(
            "{names} must send me a message.", "{names} must send me a message.", len(lapsed), names=names(lapsed)
        ),
        unagreed
        and ngettext(
            "{names} must agree to the stake.",
            "{names} must agree to the stake.",
            len(unagreed),
            names=names(unagreed),
        ),
    )
    offered = [
        buttons.open_chat(config.link(table.channel, table.code)) if unreached and table.group else None,
        group_hand.offer(table, config) if unreached else None,
        buttons.agree(table) if unagreed else None,
        button(_("Start without them"), "deal now", table, style=Style.PRIMARY) if enough else None,
    ]
    return Message(text, rows(*([each] for each in offered)))


@question
def new_stake(table: Table) -> Message:
    text = ngettext(
        "The stake in room {code} is now {n} chip. Still in?",
        "The stake in room {code} is now {n} chips. Still in?",
        table.stake,
        code=table.code,
    )
    return say(text, buttons.agree(table))


@question
def new_terms(table: Table, terms: Callable[[], str]) -> Message:
    return say(lines(_("The host has changed room {code}. Still in?", code=table.code), terms()), buttons.agree(table))


@question
def ready_again(table: Table) -> Message:
    return say(_("Room {code} has enough players again. Still in?", code=table.code), buttons.agree(table))


@drafted
def cannot_cover(table: Table, balance: int) -> Message:
    text = ngettext(
        "The stake is {n} chip and you have {balance}, so you sit out. You're topped up once a day.",
        "The stake is {n} chips and you have {balance}, so you sit out. You're topped up once a day.",
        table.stake,
        balance=balance,
    )
    return say(text, None if table.phase is Phase.LOBBY else buttons.back(table, Style.PLAIN))


@drafted
def too_few_can_cover(short: Sequence[Member], table: Table) -> Message:
    text = ngettext(
        "{names} can't cover the stake of {stake}, which leaves too few to deal.",
        "{names} can't cover the stake of {stake}, which leaves too few to deal.",
        len(short),
        names=names(short),
        stake=table.stake,
    )
    return say(text, buttons.change_stake(table))


def leaving_cost(table: Table, cost: str) -> str:
    return sentences(_(cost), table.round and table.round.pot and _("Your stake stays in the pot."))


@question
def confirm_leave(table: Table, member: Member, cost: str | None) -> Message:
    free = _("After that long pause, it costs you nothing: no chips and no rating.")
    leave = button(_("Leave"), f"leave yes {member.id}", table, style=Style.DANGER, in_place=True, typed="/leave yes")
    return say(
        sentences(_("{name}, leave now?", name=member.name), leaving_cost(table, cost) if cost else free),
        leave,
        buttons.cancel(member.id),
    )


@drafted
def left(table: Table, name: str = "") -> Message:
    if name:
        return say(_("{name} left room {code}.", name=name, code=table.code))
    return say(_("You've left room {code}.", code=table.code), buttons.host(), buttons.solo())


@drafted
def paused(table: Table) -> Message:
    return say(_("The game is paused, so nothing happened."), buttons.resume(table))


@drafted
def resume_later(table: Table, wait: float) -> Message:
    return say(sentences(_only_host(table), _("In {duration}, anyone can.", duration=duration(wait))))


@drafted
def unknown_option(word: str, options: str) -> Message:
    return say(sentences(_("I don't know “{word}”.", word=one_line(word, 20)), _(options)))


@drafted
def too_long(limit: int) -> Message:
    return say(
        ngettext("That's too long: keep it to {n} character.", "That's too long: keep it to {n} characters.", limit)
    )


@drafted
def renamed(name: str) -> Message:
    return say(_("You're {name} from now on.", name=name))


@drafted
def pictures(on: bool, displace_buttons: bool = False) -> Message:
    if on:
        catch = displace_buttons and _("Where buttons can't go under one, I'll say what to type.")
        return say(sentences(_("Pictures are on here."), catch), button(_("Turn them off"), "pictures off"))
    return say(_("Pictures are off here."), button(_("Turn them on"), "pictures on"))


@drafted
def reported(report: int, with_record: bool) -> Message:
    if with_record:
        return say(_("Thanks. That's report {id}, saved for the bot's owner with the round's record.", id=str(report)))
    return say(_("Thanks. That's report {id}, saved for the bot's owner.", id=str(report)))


@question
def confirm_forget(player_id: int, balance: int, at_stake: int, allowance: int) -> Message:
    erase = button(_("Erase me"), f"forgetme yes {player_id}", style=Style.DANGER, in_place=True, typed="/forgetme yes")
    text = lines(
        _("Erase your name, record, rating and reports? You'd leave your table too. There's no undo."),
        ngettext(
            "You have {n} chip. If you come back you keep what you had, up to {allowance}, and lose the rest.",
            "You have {n} chips. If you come back you keep what you had, up to {allowance}, and lose the rest.",
            balance,
            allowance=allowance,
        ),
        at_stake
        and ngettext(
            "The {n} chip that you have on the table goes as if you had left.",
            "The {n} chips that you have on the table go as if you had left.",
            at_stake,
        ),
    )
    return say(text, erase, buttons.cancel(player_id))


@drafted
def reactions(table: Table, *, instead: bool) -> Message:
    """`instead` of the words that they tried."""
    text = _("Among strangers it's reactions only, so that wasn't passed on.") if instead else _("React with:")
    offered = [button(each, f"say #{at}", table, typed=each) for at, each in enumerate(REACTIONS)]
    return Message(text, rows(offered))
