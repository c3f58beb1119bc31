"""The one table of commands. It feeds parsing, help and the platforms' menus."""

from dataclasses import dataclass

from bot.traits import MenuCommand


@dataclass(frozen=True, slots=True)
class Spec:
    name: str
    topic: str  # empty for one that only buttons and the parser make
    does: str = ""
    takes: str = ""
    aliases: tuple[str, ...] = ()
    menus: str = ""  # g for groups, p for private chats
    for_admins: bool = False


_SPECS = (
    Spec("host", "Tables", "Open a table", "[preset]", ("new", "new game", "newgame"), "gp"),
    Spec("join", "Tables", "Take a seat", "[code]", menus="gp"),
    Spec("deal", "Tables", "Start the game", "[now]", ("ready",), "gp"),
    Spec("solo", "Tables", "Play the computer", "[level] [opponents] [preset]", menus="p"),
    Spec("addbot", "Tables", "Give the computer a seat", "[level]", ("add bot",), "g"),
    Spec("settings", "Tables", "Rules, timer, hints, stake", "[name value]", menus="gp"),
    Spec("rematch", "Tables", "Play again", aliases=("again", "play again")),
    Spec("back", "Tables", "Stop sitting out", aliases=("i'm back", "im back")),
    Spec("leave", "Tables", "Give up your seat", "[yes]", menus="gp"),
    Spec("tournament", "Tables", "Open a knockout event", "[preset] [buy-in]", menus="gp"),
    Spec("play", "Moves", "Play a card or a run", "CARDS"),
    Spec("draw", "Moves", "Pick up", "[last]"),
    Spec("end", "Moves", "End your turn", "[last]"),
    Spec("suit", "Moves", "Name a suit for your Ace", "SUIT"),
    Spec("last", "Moves", "Call Last Card", "[card]"),
    Spec("hand", "Looking", "Your cards", "[page]", ("cards", "my hand", "my cards"), "gp"),
    Spec("table", "Looking", "The board", aliases=("board",), menus="gp"),
    Spec("history", "Looking", "The moves so far", "[page]", menus="gp"),
    Spec("rules", "Looking", "This room's rules", menus="gp"),
    Spec("verify", "Looking", "Check the shuffle"),
    Spec("tutorial", "Looking", "Learn by playing, in a minute", menus="p"),
    Spec("help", "Looking", "How to play", "[topic]", ("?",), "gp"),
    Spec("classic", "Classic", "Blackjack against the dealer", menus="gp"),
    Spec("bet", "Classic", "Bet on 1 to 3 boxes", "N [N N]"),
    Spec("hit", "Classic", "Take a card", aliases=("twist", "hit me")),
    Spec("stand", "Classic", "Take no more", aliases=("stick", "stay")),
    Spec("double", "Classic", "Double the bet, for one card", aliases=("double down",)),
    Spec("split", "Classic", "Split a pair"),
    Spec("insure", "Classic", "Take or decline insurance", "[no]", ("insurance",)),
    Spec("hint", "Classic", "The basic-strategy move"),
    Spec("room", "Hosting", "The host's buttons", for_admins=True, menus="g"),
    Spec("pause", "Hosting", "Freeze the game", for_admins=True),
    Spec("resume", "Hosting", "Carry on", aliases=("unpause",), for_admins=True),
    Spec("lock", "Hosting", "Lock or unlock the table", "[on|off]", for_admins=True),
    Spec("unlock", "", for_admins=True),
    Spec("kick", "Hosting", "Remove a player", "[name]", for_admins=True),
    Spec("invite", "Hosting", "Get the invite, or let someone back", "[name]", for_admins=True),
    Spec("makehost", "Hosting", "Hand over the table", "[name]", for_admins=True),
    Spec("modlog", "Hosting", "Who did what"),
    Spec("close", "Hosting", "Close the table and refund", "[yes]", for_admins=True),
    Spec("say", "You", "Talk to the table", "TEXT", menus="p"),
    Spec("name", "You", "Change your name", "NAME"),
    Spec("pictures", "You", "Pictures on or off", "[on|off]"),
    Spec("chips", "You", "Your play chips", aliases=("balance",), menus="p"),
    Spec("stats", "You", "Your record", menus="gp"),
    Spec("top", "You", "The standings", aliases=("leaderboard",), menus="gp"),
    Spec("report", "You", "Report a bug", "TEXT"),
    Spec("privacy", "You", "What is stored"),
    Spec("forgetme", "You", "Erase yourself", "[yes]"),
    Spec("start", "", takes="[code]", aliases=("hi", "hello", "hey", "yo", "menu")),
    Spec("decline", "", aliases=("no insurance",)),
    Spec("opponents", "", takes="[level] [opponents] [preset]"),
    Spec("cancel", ""),
    Spec("instead", ""),
)
COMMANDS = {spec.name: spec for spec in _SPECS}


def offered(classic: bool) -> list[Spec]:
    return [spec for spec in _SPECS if spec.topic and (classic or spec.topic != "Classic")]


def menu(classic: bool) -> list[MenuCommand]:
    listed = (spec for spec in offered(classic) if spec.menus)
    return [MenuCommand(spec.name, spec.does, "g" in spec.menus, "p" in spec.menus) for spec in listed]
