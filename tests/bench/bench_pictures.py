"""CPU time and size of each kind of picture."""

import time
from statistics import median

from bot.registry.pictures import paint
from bot.support.scenes import BoxScene, BracketScene, ClassicScene, HandScene, HeatScene, Pile, SeatScene, TableScene
from bot.ui.pictures.names import mask_of
from engine.cards import PACK, shuffled

NAMES = tuple(each.name for each in shuffled(PACK, "pictures", 0))
PLAYERS = ("Dee", "محمد علي", "प्रिया", "王小明", "Christopher", "Ọlọ́run")
FIRE = Pile("Js", "s", 14, 21)


def hand(count):
    held = tuple(each.name for each in PACK if each.name in NAMES[:count])
    return HandScene(FIRE, held, held[1::3])


def table(seats):
    return TableScene(FIRE, 1, tuple(SeatScene(9, "playing", seat == 0, True, PLAYERS[seat]) for seat in range(seats)))


def classic(hands, cards):
    boxes = (
        BoxScene(1 + box * min(hands, 6) // hands, (NAMES * 9)[box * cards :][:cards], "soft 18", 150, 150 - box * 10)
        for box in range(hands)
    )
    return ClassicScene(("Kd", "6c", "9h"), "bust", tuple(boxes))


def bracket():
    first = tuple(HeatScene(tuple(range(start, start + 4)), start, True) for start in range(1, 37, 4))
    second = tuple(HeatScene((start, start + 4, start + 8), start, True) for start in (1, 13, 25))
    return BracketScene((first, second, (HeatScene((1, 13, 25), 13, True),)), names=PLAYERS * 6)


SCENES = {
    "hand, 7 cards": hand(7),
    "hand, 26 cards": hand(26),
    "hand, 51 cards": hand(51),
    "table, 2 seats": table(2),
    "table, 6 seats": table(6),
    "classic, 1 hand": classic(1, 2),
    "classic, 6 hands of 5": classic(6, 5),
    "classic, 36 hands of 5": classic(36, 5),
    "bracket, 36 players": bracket(),
}


def cpu_ms(work, *arguments, runs=40):
    times = []
    for _ in range(runs):
        start = time.process_time()
        work(*arguments)
        times.append(time.process_time() - start)
    return median(times) * 1000


def main():
    print("CPU ms: the first painting makes the sprites still missing; the median is of 40 more.")
    print(f"{'':24}{'first':>7}{'median':>8}{'KB':>6}")
    for name, scene in SCENES.items():
        first, warm, jpeg = cpu_ms(paint, scene, runs=1), cpu_ms(paint, scene), paint(scene)
        print(f"{name:24}{first:7.0f}{warm:8.1f}{len(jpeg) / 1000:6.0f}")
    print(f"Drawing a name that isn't kept: {max(cpu_ms(mask_of.__wrapped__, name, 25, 186) for name in PLAYERS):.1f}")


if __name__ == "__main__":
    main()
