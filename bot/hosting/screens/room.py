"""The host's menus."""

from collections.abc import Sequence
from dataclasses import replace

from bot.audience.screens import news
from bot.commands.answers import only_host_text
from bot.lobby.screens.joining import leaving_cost
from bot.messages import Message, Style
from bot.support.i18n import N_, _
from bot.support.text import bold, one_line
from bot.table.model import Member, Table
from bot.ui import buttons
from bot.ui.buttons import crew_button
from bot.ui.drafts import drafted, fixed, question
from bot.ui.parts import Viewer, button, duration, grid, lines, paged, room_name, rows, say, sentences

OPEN_TO_THE_CREW = fixed(N_("A card night's lobby is open to the whole crew, so it can't be locked."))
NOTHING_TO_PAUSE = fixed(N_("There's no game going on to pause."))
ALREADY_PAUSED = fixed(N_("The game is already paused."))
NOT_PAUSED = fixed(N_("The game isn't paused."))
NOT_SLOW = fixed(N_("They aren't holding the table up now."))
NOBODY = fixed(N_("There's nobody to pick."))
NO_PAUSES_LEFT = fixed(N_("This round has had all its pauses. There are more after the next deal."))
NOT_YOURS_TO_PAUSE = fixed(N_("You weren't dealt in, so you can't pause this round."))
_QUESTIONS = {
    "kick": N_("Kick who?"),
    "makehost": N_("Who takes over?"),
    "invite": N_("Let who back in?"),
    "mute": N_("Mute who?"),
    "unmute": N_("Let who talk again?"),
    "resetname": N_("Reset whose name?"),
    "hide": N_("Hide whose talk?"),
    "unhide": N_("See whose talk again?"),
}
# Anyone in a group may tap these, so their answers must not take the menu's place.
_FOR_ANYONE = ("invite", "leave", "modlog", "history", "manners")


@drafted
def controls(table: Table, viewer: Viewer) -> Message:
    entries = [
        (_("Resume"), "resume") if table.paused else (_("Pause"), "pause"),
        (_("Unlock"), "unlock") if table.moderation.locked else (_("Lock"), "lock on"),
        (_("Kick"), "kick"),
        (_("Mute or hide"), "manners"),
        (_("Invite"), "invite"),
        (_("Change host"), "makehost"),
        (_("Settings"), "settings"),
        (_("Leave"), "leave"),
        (_("Close the table"), "close"),
        (_("Who did what"), "modlog"),
        (_("History"), "history"),
    ]
    offered = [button(label, line, table, in_place=line not in _FOR_ANYONE) for label, line in entries]
    latest = table.modlog and news.words(table, table.modlog[-1])  # it confirms the tap that brought the menu back
    return Message(
        lines(bold(_("Running room {code}", code=table.code)), latest),
        paged(grid(offered, 2), (), viewer, "room", table),
    )


@drafted
def more(table: Table, *, in_group: bool) -> Message:
    """For a player, where the host has `controls`."""
    entries = {
        "history": _("History"),
        "rules": _("Rules"),
        "verify": _("Check the shuffle"),
        "modlog": _("Who did what"),
        "manners": _("Hide talk"),
        "invite": _("Invite"),
        "leave": _("Leave"),
    }
    if table.among_strangers:
        entries = {"say": _("React")} | {line: label for line, label in entries.items() if line != "invite"}
    offered = [button(label, line, table) for line, label in entries.items()]
    if in_group:
        offered += [buttons.join(table), button(_("For admins"), "room admin", table, typed="")]
    return Message(bold(room_name(table)), grid(offered, 2))


@drafted
def pick(table: Table, viewer: Viewer, command: str, members: Sequence[Member], asker: int) -> Message:
    offered = [button(member.name, f"{command} #{member.id}", table, in_place=True) for member in members]
    return Message(
        _(_QUESTIONS[command]), paged(grid(offered, 2), rows([buttons.cancel(asker)]), viewer, f"{command} page", table)
    )


@drafted
def nobody_called(name: str) -> Message:
    return say(_("There's nobody called “{name}” to pick.", name=one_line(name, 20)))


@drafted
def playing_for_seats(table: Table) -> Message:
    text = _("Winner stays on, so no player can kick until this match is over.")
    return say(text, button(_("Mute or hide"), "manners", table))


@question
def confirm_kick(table: Table, member: Member, asker: int, waits: bool) -> Message:
    label = _("Kick {name}", name=member.name)
    if member.is_human:
        text = sentences(
            _("Kick {name}? They stay out until you /invite them.", name=member.name),
            waits and _("They're muted now, and play their cards out first: a kick can't change who wins."),
        )
    else:
        text = sentences(f"{label}?", waits and _("It plays its cards out first: a kick can't change who wins."))
    kick = button(label, f"kick #{member.id} yes", table, style=Style.DANGER, in_place=True)
    ban = (
        crew_button(_("Ban from the crew"), table.crew.id, f"ban #{member.id}")
        if table.crew.id and member.is_human
        else None
    )
    return say(text, kick, ban, buttons.cancel(asker))


@question
def confirm_close(table: Table, asker: int, *, waits: bool, cost: str, named: bool) -> Message:
    text = sentences(
        _("Close room {code}?", code=table.code),
        _("The others play on, and it closes when they finish.") if waits else _("The game ends for everyone."),
        cost and leaving_cost(table, cost),
    )
    line = f"close yes {asker}" if named else "close yes"
    close = button(_("Close it"), line, table, style=Style.DANGER, in_place=True, typed="/close yes")
    return say(text, close, buttons.cancel(asker))


@drafted
def will_close(table: Table) -> Message:
    return say(_("Room {code} closes when the others have finished.", code=table.code), buttons.host())


@drafted
def pause_ran_out(table: Table) -> Message:
    text = _("Nobody resumed your pause, so room {code} has closed. That counts as you leaving.", code=table.code)
    return say(text, buttons.host())


@drafted
def invited_back(table: Table) -> Message:
    return say(
        _("You're welcome back in room {code}.", code=table.code),
        replace(buttons.join(table), typed=f"/join {table.code}"),
    )


@drafted
def sat_out(table: Table) -> Message:
    return say(
        _("You were removed for keeping the table waiting. Your score is safe."),
        buttons.back(table),
    )


@drafted
def resume_later(table: Table, wait: float) -> Message:
    return say(sentences(only_host_text(table), _("In {duration}, anyone can.", duration=duration(wait))))
