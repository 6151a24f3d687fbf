"""The `tacit` command."""

import os
import signal
import sys

from tacit._library import PREFIX


def main() -> None:
    # Python ignores this signal, and the program would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execv(PREFIX / "bin" / "tacit", ["tacit", *sys.argv[1:]])


if __name__ == "__main__":
    main()
