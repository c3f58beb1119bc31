"""Building the C in this folder, and handing it rules and weights. It needs GCC or Clang."""

import ctypes
import struct
import subprocess
import tempfile
from itertools import accumulate, chain
from pathlib import Path

from engine.ai.links import Links
from engine.ai.network import INPUTS, ONE, SIZE, UNITS
from engine.ai.prospects import DECIDED, rule_inputs


def build(source):
    starts = zip(INPUTS, accumulate(INPUTS.values(), initial=0), strict=False)
    defined = {"UNITS": UNITS, "SIZE": SIZE, "DECIDED": DECIDED} | {f"in_{name}": start for name, start in starts}
    flags = ["-O3", "-march=native", "-funsafe-math-optimizations", "-ffinite-math-only", "-fno-math-errno", "-fPIC"]
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, "native.so")
        names = [f"-D{name}={value}" for name, value in defined.items()]
        subprocess.run(
            ["cc", "-shared", *flags, *names, Path(__file__).parent / source, "-o", library, "-lm"], check=True
        )
        return ctypes.CDLL(str(library))


def weights_in(library):
    return (ctypes.c_float * (SIZE * UNITS)).in_dll(library, "weights")


def load_weights(library, stored):
    weights_in(library)[:] = [weight / ONE for (weight,) in struct.iter_unpack("<h", stored)]


def stored_weights(library):
    return b"".join(struct.pack("<h", round(weight * ONE)) for weight in weights_in(library))


def load_style(library, style):
    values = [*style.scales.weights, *style.tactics]
    (ctypes.c_float * len(values)).in_dll(library, "style")[:] = values


def packed_rules(rules):
    """The `Rules` of model.h."""
    powers, cards = rules.powers, []
    for again in (0, powers.reverses | powers.skips, powers.reverses):
        links = Links(rules, again)
        cards += [again, links.finishers, links.barred, links.dead_ends, *chain(*links.opening), *links.answers]
        cards += [*links.answers_in_run, *links.onward, *links.before, *links.goes_on]
    cards += [powers.fires, links.big_fires, powers.wipes, powers.skips, powers.reverses, powers.wilds, powers.covers]
    numbers = [*powers.fire, *rule_inputs(rules).values(), rules.hand_size]
    numbers += [rules.bring_backs, rules.play_after_draw, rules.call_as_you_go]
    return ctypes.create_string_buffer(
        struct.pack(f"{len(cards) + 1}Q{len(numbers)}i", *cards, links.adding_up, *numbers)
    )
