from bot.table.model import News

HAND = "2h 3h 7h 9c 9d Jc Js Kc As"


def heard(world):
    return [note.text for note in world.table.notes if note.news is News.SAID]
