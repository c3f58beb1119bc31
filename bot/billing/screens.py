"""What players and owners are told when paid messages run short."""

from bot.messages import Message
from bot.support.i18n import N_, _
from bot.ui import buttons
from bot.ui.drafts import drafted, fixed
from bot.ui.parts import paragraphs, say

GOING_QUIET = fixed(
    N_("I can't use that either, so I'll keep quiet until you send a move, a code or a command, like /help."),
    buttons.manual,
)
ONLY_SEATS = fixed(
    N_("That's a lot of messages, and each costs money. I'll keep quiet for a while, unless you join or start a game."),
    buttons.host,
    buttons.solo,
)
ONLY_CARDS = fixed(
    N_("That's a lot of messages, and each costs money. For a while I'll send you only your cards."),
)
TOO_COSTLY = fixed(N_("That would send yet more WhatsApp messages, so I didn't do it. Play on, or try again later."))
TURNING_AWAY = fixed(
    N_("💸 I've started turning WhatsApp games away: what is left of today's WHATSAPP_DAILY_LIMIT wouldn't cover them.")
)
TURNING_A_PLAYER_AWAY = fixed(
    N_(
        "💸 A player has had their share of today's WhatsApp messages, so I turned their game away. "
        "A higher WHATSAPP_DAILY_LIMIT makes the shares bigger."
    )
)
TURNING_SOLO_AWAY = fixed(
    N_(
        "💸 I've started turning solo games away on WhatsApp: they have had their share of today's "
        "WHATSAPP_DAILY_LIMIT. Friends can still play together."
    )
)
NO_MORE_SOLO = fixed(
    N_("I can't spare the WhatsApp messages for that game. Try later, or after midnight UTC. Friends can still play."),
    buttons.host,
)
SHARE_USED = fixed(
    N_("You've had your share of today's WhatsApp messages. Until midnight UTC I'll only finish a game you're in.")
)
OVER_DAILY_LIMIT = fixed(
    N_("Too few of today's WhatsApp messages are left for another game. There are more at midnight UTC.")
)


@drafted
def had_enough_solo(name: str) -> Message:
    text = _("{name}, that's all your solo play on WhatsApp until midnight UTC. Friends can still play.", name=name)
    return say(text, buttons.host())


@drafted
def many_inbound(messages: int) -> Message:
    return say(
        _(
            "💸 Messages coming in on WhatsApp today have passed {messages}. Twilio charges for each, and I can't "
            "stop them. Its message log shows who is sending them.",
            messages=messages,
        )
    )


@drafted
def had_enough(name: str) -> Message:
    return say(_("{name} has had a day's worth of WhatsApp messages, and can play again at midnight UTC.", name=name))


@drafted
def limit_near(spent: int, limit: int) -> Message:
    return say(
        paragraphs(
            _("💸 80% of today's WhatsApp messages are gone: {spent} of {limit}.", spent=spent, limit=limit),
            _("I deal only games that fit in the rest. The count starts again at midnight UTC."),
        )
    )


@drafted
def limit_reached(limit: int) -> Message:
    return say(
        paragraphs(
            _("⛔ Today's limit on WhatsApp messages is reached: {limit}.", limit=limit),
            _(
                "Nothing more goes out on WhatsApp until midnight UTC, not even to you. Tables there wait, and nobody "
                "loses a card. To go on sooner, raise WHATSAPP_DAILY_LIMIT and restart me."
            ),
        )
    )
