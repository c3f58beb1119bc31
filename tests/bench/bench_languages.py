"""What a turn costs in each language, as a ratio to English: the same deals, in alternating stretches."""

import statistics
import time

from bot.support import i18n
from bot.table.model import Phase
from tests import monkey
from tests.bench.bench_messages import scratch_world
from tests.bot.languages.rigging import speaker
from tests.world import NAMES

STRETCHES, STEPS = 60, 12
HANDS = ("7h 9h 3s Kc 6d 10c Jd", "5h 9s 4d Qc 6s 2d 8c", "6h 3d 5s 9c Kd 10s 7d", "10h 3h 5d 7s 4c 8d Ks")


def main():
    i18n._translations.cache_clear()
    began = time.process_time()
    locales = i18n.locales()
    print(f"Reading the catalogues, once at the start: {time.process_time() - began:.2f} s")
    with scratch_world("telegram", pictures=True) as world:
        people = [speaker(world, name, "en") for name in NAMES[:4]]
        world.seat(people, "timer off")
        costs = {each: [] for each in locales}
        for stretch in range(STRETCHES + 1):
            for locale in locales[stretch % len(locales) :] + locales[: stretch % len(locales)]:
                costs[locale].append(_stretch(world, people, locale, stretch))
    english = costs.pop("en")[1:]  # the first warms up
    print(f"English: {1000 * statistics.median(english) / STEPS:.1f} ms of CPU a tap, with the stand-in's")
    for locale, times in costs.items():
        ratios = [own / theirs for own, theirs in zip(times[1:], english, strict=True)]
        low, middle, high = statistics.quantiles(ratios, n=4)
        print(f"  {locale:6} {middle:.2f} times (quartiles {low:.2f} to {high:.2f})")


def _stretch(world, people, locale, seed):
    world.sql("UPDATE chats SET locale = :locale", locale=locale)
    if world.table.phase is not Phase.PLAYING:
        people[0].say("/deal now")
    world.rig(*HANDS, top="4h")
    began = time.process_time()
    monkey.play(world, people, None, seed, STEPS, mischief=0)
    return time.process_time() - began
