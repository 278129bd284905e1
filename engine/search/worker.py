"""A worker process: a pickled function and its job in, the pickled answer out.

It ends when its input closes, so it never outlives its parent.
"""

import os
import pickle
import signal
import sys
from pathlib import Path


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)  # With every core searching, the server must still answer a click at once.
    # A clone need not be installed.
    sys.path.append(str(Path(__file__).parents[2]))
    while True:
        try:
            task, job = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        sys.stdout.buffer.write(pickle.dumps(task(job)))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
