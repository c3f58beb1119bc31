"""`make bench` runs every benchmark; `make bench ARGS="engine messages"` runs those named."""

import importlib
import os
import pkgutil
import platform
import sys
from pathlib import Path

PREFIX = "bench_"


def main(names):
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    known = [module.name.removeprefix(PREFIX) for module in modules if module.name.startswith(PREFIX)]
    if unknown := set(names) - set(known):
        sys.exit(f"No benchmark called {', '.join(sorted(unknown))}. There are: {', '.join(known)}.")
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}")
    for name in names or known:
        print(f"\n== {name}", flush=True)
        importlib.import_module(f"tests.bench.{PREFIX}{name}").main()


if __name__ == "__main__":
    main(sys.argv[1:])
