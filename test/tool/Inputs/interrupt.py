"""interrupt.py FOLDER COMMAND...: interrupts the command while it has a new file in
FOLDER. The command must write more to stderr than a pipe holds, which stalls it."""

import os
import signal
import subprocess
import sys

folder, *command = sys.argv[1:]
before = set(os.listdir(folder))
for number in (signal.SIGINT, signal.SIGTERM):
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)
    ) as process:
        process.stderr.read(1)
        assert set(os.listdir(folder)) > before
        process.send_signal(number)
        assert process.wait() == -number
