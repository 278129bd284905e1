"""A worker process: a function's name and its job a line in, the answer a line out.

It ends when its input closes, so it never outlives its parent.
"""

import json
import os
import signal
import sys
from importlib import import_module
from pathlib import Path


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)  # With every core searching, the server must still answer a click at once.
    # A clone need not be installed.
    sys.path.append(str(Path(__file__).parents[2]))
    for line in sys.stdin:
        module, function, job = json.loads(line)
        print(json.dumps(getattr(import_module(module), function)(job)), flush=True)


if __name__ == "__main__":
    main()
