"""The `/share` command."""

from bot.commands import past
from bot.commands.context import Context
from bot.commands.past import PastRound
from bot.commands.registry import LOOKING, Help, Use, command
from bot.games.street.sharing import links, screens
from bot.games.street.sharing.shared_round import shared_round
from bot.games.street.state import StreetTable
from bot.support.i18n import N_
from bot.ui.drafts import Decline
from storage import memos

_REMEMBERED = 3600  # seconds for which a typed `/share hand` means the round that was last shared
_REPEAT_AFTER = 60  # seconds, in a group, where everyone may tap the same button


@command("share", Help(LOOKING, 75, N_("A link to the round's best moment")), Use.ON_PAGE | Use.ANY_WORDS)
def share(ctx: Context) -> None:
    uow = ctx.uow
    if not (page := uow.config.page_url(ctx.said.channel, screens.PAGE)):
        raise Decline(screens.NO_PAGES)
    found = _round_asked_for(ctx)
    table = found.as_dealt(uow)
    dealt = table.dealt
    hand = dealt.seats.index(ctx.player.id) if screens.HAND in ctx.command.words else None
    memos.put(uow.db, _last_shared(ctx), found.key.encode(), uow.now + _REMEMBERED)
    posted = f"shared in {ctx.chat_id} {found.key} {hand}"
    if ctx.group and not memos.claim(uow.db, posted, uow.now, uow.now + _REPEAT_AFTER):
        ctx.toast(screens.JUST_SHARED)
        return
    signer, shared = links.signer(uow), shared_round(table, dealt.record, dealt.seats, hand)

    def url_in(locale: str) -> str:
        return f"{page}/{signer.key(found.table, found.number, hand, locale)}"

    ctx.reply(screens.shared_link(shared, found.key, url_in))


def _last_shared(ctx: Context) -> str:
    return f"shared by {ctx.player.id}"


def _round_asked_for(ctx: Context) -> PastRound:
    """Return one of the rounds that the player was dealt into and that were played to the end."""
    words = ctx.command.words
    theirs = [
        each
        for each in past.rounds_of(ctx, past.tables_of(ctx), ctx.player.id)
        if isinstance(each.table, StreetTable) and ctx.player.id in (each.seats or ()) and _was_played_out(each)
    ]
    if key := next((word for word in words if word.startswith("#")), None):
        theirs = [each for each in theirs if each.key == key]
    if not theirs:
        raise Decline(screens.NOTHING_TO_SHARE)
    newest, meant = theirs[0], ""
    if screens.TONIGHT in words and (maddest := newest.table.evening.maddest):
        meant = PastRound(newest.table, newest.room, maddest.round, None, False).key
    elif screens.HAND in words:
        meant = (memos.get(ctx.uow.db, _last_shared(ctx), ctx.uow.now) or b"").decode()
    return next((each for each in theirs if each.key == meant), newest)


def _was_played_out(found: PastRound) -> bool:
    return not found.is_live and not (found.table.cut_short and found.number == found.table.dealt.number)
