"""The one table of commands. It feeds parsing, help and the platforms' menus."""

from dataclasses import dataclass

from bot.support.i18n import N_, _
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
    only: tuple[str, ...] = ()  # the words that it takes, if they are a set few
    needs_slash: bool = False  # without one, the word is part of a turn, or talk


TABLES, MOVES, LOOKING = N_("Tables"), N_("Moves"), N_("Looking")
CREWS = N_("Crews")
CLASSIC, HOSTING, YOU = N_("Classic"), N_("Hosting"), N_("You")

_SPECS = (
    Spec("host", TABLES, N_("Open a table"), N_("[preset or rules code]"), ("new", "new game", "newgame"), "gp"),
    Spec("join", TABLES, N_("Take a seat"), N_("[code]"), menus="gp"),
    Spec("deal", TABLES, N_("Start the game"), N_("[now]"), ("ready",), "gp", only=("now",)),
    Spec("quick", TABLES, N_("Find a game with whoever is around"), menus="p", needs_slash=True),
    Spec("solo", TABLES, N_("Play the computer"), N_("[level] [opponents] [preset]"), menus="p"),
    Spec("addbot", TABLES, N_("Give the computer a seat"), N_("[level]"), ("add bot",), "g"),
    Spec("settings", TABLES, N_("Rules, timer, hints, stake"), N_("[name value]"), menus="gp"),
    Spec("saverules", TABLES, N_("Save these rules, and get their code"), N_("[name]"), ("save rules",)),
    Spec("myrules", TABLES, N_("Your saved rules"), N_("[forget name]"), ("saved rules",)),
    Spec("rematch", TABLES, N_("Play again"), aliases=("again", "play again")),
    Spec("back", TABLES, N_("Stop sitting out"), aliases=("i'm back", "im back")),
    Spec("leave", TABLES, N_("Give up your seat"), N_("[yes]"), menus="gp", only=("yes",)),
    Spec("unqueue", TABLES, N_("Stop waiting for a seat")),
    Spec("tournament", TABLES, N_("Open a knockout event"), N_("[preset] [buy-in]"), menus="gp"),
    Spec("crew", CREWS, N_("Your crew's home"), N_("[new NAME]"), ("crews",), "gp", True, needs_slash=True),
    Spec("night", CREWS, N_("Plan a card night"), N_("[day and time]"), ("nights",), "g", True, needs_slash=True),
    Spec("play", MOVES, N_("Play a card or a run"), N_("CARDS"), needs_slash=True),
    Spec("draw", MOVES, N_("Pick up"), N_("[last]"), ("pass", "pickup", "pick up", "knock"), needs_slash=True),
    Spec("end", MOVES, N_("End your turn"), N_("[last]"), needs_slash=True),
    Spec("suit", MOVES, N_("Name a suit for your wild card"), N_("SUIT"), needs_slash=True),
    Spec("last", MOVES, N_("Call Last Card"), N_("[card]"), ("lc", "lastcard"), needs_slash=True),
    Spec("hint", MOVES, N_("The best move, when you play the computer or the dealer")),
    Spec("hand", LOOKING, N_("Your cards"), N_("[page]"), ("cards", "my hand", "my cards"), "gp"),
    Spec("table", LOOKING, N_("The board"), aliases=("board", "tables"), menus="gp"),
    Spec("live", LOOKING, N_("Play on the live table"), N_("[new]"), ("live table",), "gp", only=("new",)),
    Spec("watch", LOOKING, N_("Watch a table"), N_("[code]")),
    Spec("history", LOOKING, N_("The moves so far"), N_("[page]"), menus="gp"),
    Spec("rules", LOOKING, N_("This room's rules"), menus="gp"),
    Spec("review", LOOKING, N_("What you could have done better"), menus="p"),
    Spec("verify", LOOKING, N_("Check the shuffle")),
    Spec("tutorial", LOOKING, N_("Learn by playing, in a minute"), menus="p"),
    Spec("help", LOOKING, N_("How to play"), N_("[topic]"), ("?",), "gp"),
    Spec("classic", CLASSIC, N_("Blackjack against the dealer"), menus="gp"),
    Spec("bet", CLASSIC, N_("Bet on 1 to 3 boxes"), N_("N [N N]")),
    Spec("hit", CLASSIC, N_("Take a card"), aliases=("twist", "hit me")),
    Spec("stand", CLASSIC, N_("Take no more"), aliases=("stick", "stay")),
    Spec("double", CLASSIC, N_("Double the bet, for one card"), aliases=("double down",)),
    Spec("split", CLASSIC, N_("Split a pair")),
    Spec("insure", CLASSIC, N_("Take or decline insurance"), N_("[no]"), ("insurance",), only=("no",)),
    Spec("room", HOSTING, N_("The host's buttons"), for_admins=True, menus="g"),
    Spec("pause", HOSTING, N_("Freeze the game"), for_admins=True),
    Spec("resume", HOSTING, N_("Carry on"), aliases=("unpause",), for_admins=True),
    Spec("lock", HOSTING, N_("Lock or unlock the table"), N_("[on|off]"), for_admins=True, only=("on", "off")),
    Spec("unlock", "", for_admins=True),
    Spec("kick", HOSTING, N_("Remove a player"), N_("[name]"), for_admins=True),
    Spec("invite", HOSTING, N_("Get the invite, or let someone back"), N_("[name]"), for_admins=True),
    Spec("makehost", HOSTING, N_("Hand over the table"), N_("[name]"), for_admins=True),
    Spec("mute", HOSTING, N_("Stop a player's talk"), N_("[name]"), for_admins=True),
    Spec("unmute", HOSTING, N_("Let them talk again"), N_("[name]"), for_admins=True),
    Spec("resetname", HOSTING, N_("Take away an abusive name"), N_("[name]"), ("reset name",), for_admins=True),
    Spec("modlog", HOSTING, N_("Who did what")),
    Spec("close", HOSTING, N_("Close the table"), N_("[yes]"), for_admins=True, only=("yes",)),
    Spec("say", YOU, N_("Talk to the table"), N_("TEXT"), menus="p"),
    Spec("hide", YOU, N_("Hide a player's talk from yourself"), N_("[name]")),
    Spec("unhide", YOU, N_("See it again"), N_("[name]")),
    Spec("name", YOU, N_("Change your name"), N_("NAME")),
    Spec("language", YOU, N_("Change the language"), N_("[language]"), ("lang",), "gp", for_admins=True),
    Spec("pictures", YOU, N_("Pictures on or off"), N_("[on|off]"), only=("on", "off")),
    Spec("chips", YOU, N_("Your play chips"), aliases=("balance",), menus="p"),
    Spec("stats", YOU, N_("Your record"), menus="gp"),
    Spec("top", YOU, N_("The standings"), aliases=("leaderboard", "standings"), menus="gp"),
    Spec("report", YOU, N_("Report a bug"), N_("TEXT")),
    Spec("privacy", YOU, N_("What is stored")),
    Spec("forgetme", YOU, N_("Erase yourself"), N_("[yes]"), only=("yes",)),
    Spec("start", "", takes="[code]", aliases=("hi", "hello", "hey", "yo", "menu")),
    Spec("decline", "", aliases=("no insurance",)),
    Spec("opponents", "", takes="[level] [opponents] [preset]"),
    Spec("manners", "", for_admins=True),
    Spec("cancel", ""),
    Spec("instead", ""),
)
COMMANDS = {spec.name: spec for spec in _SPECS}


def offered(classic: bool, quick: bool = True) -> list[Spec]:
    listed = (spec for spec in _SPECS if spec.topic and (quick or spec.name != "quick"))
    return [spec for spec in listed if classic or spec.topic is not CLASSIC]


def menu(classic: bool, quick: bool = True) -> list[MenuCommand]:
    listed = (spec for spec in offered(classic, quick) if spec.menus)
    return [MenuCommand(spec.name, _(spec.does), "g" in spec.menus, "p" in spec.menus) for spec in listed]
