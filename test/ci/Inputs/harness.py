"""harness.py FOLDER TEST: runs a module's or a class's tests, each in a new folder."""

import json
import os
import pathlib
import shutil
import subprocess
import sys
import unittest

SOURCE = pathlib.Path(os.environ["SOURCE"])

# `plain` leaves these as they are. `fold-only` removes two ops for each sum.
PLAIN = "version: 1\ndriver: {fold: false}\n"
FORBID = "invariants: [{forbid-ops: {ops: [arith.addi]}}]\n"

NAMES = [
    "<img src=x onerror=alert(1)>&amp;.mlir",
    "two\nlines\n::error::x.mlir",
    "\x1b[31m\u009b\ufffe.mlir",
    "a|b`c```*d*[e](f) @g %41,h:.mlir",
    "caf\u00e9 \"q\" 'r' \\.mlir",
    os.fsdecode(b"latin\xe9.mlir"),
    os.fsdecode(b"latin\xe8.mlir"),
]
MARKUP = "</td></script><img src=x onerror=alert(1)>```"


def sums(count, value="v", attributes=""):
    """A function that adds zero `count` times."""
    lines = [f"func.func @f(%{value}0: i32) -> i32 {attributes} {{"]
    for i in range(count):
        lines.append(f"  %z{i} = arith.constant 0 : i32")
        lines.append(f"  %{value}{i + 1} = arith.addi %{value}{i}, %z{i} : i32")
    return "\n".join(lines + [f"  return %{value}{count} : i32", "}", ""])


def write(path, text):
    path = pathlib.Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def write_odd_names():
    for name in NAMES:
        write("odd/" + name, sums(1, attributes=f'attributes {{a = "{MARKUP}"}}'))


class Case(unittest.TestCase):
    def setUp(self):
        folder = pathlib.Path(sys.argv[1], self.id())
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        os.chdir(folder)
        write("plain.yaml", PLAIN)
        write("strict.yaml", "version: 1\nextends: fold-only\n" + FORBID)
        for count in range(4):
            write(f"ir/{count}.mlir", sums(count))

    def run_tool(self, line, exits=0, **options):
        done = subprocess.run(
            ["canonform", *line.split()], capture_output=True, timeout=120, **options
        )
        self.stderr = done.stderr.decode()
        self.assertEqual(done.returncode, exits, self.stderr + done.stdout.decode())
        return done.stdout.decode()

    def report(self, line, exits=0):
        return json.loads(self.run_tool(line + " --format=json", exits))

    def refused(self, line, message):
        self.assertEqual(self.run_tool(line, 2), "")
        self.assertRegex(self.stderr, message)


if __name__ == "__main__":
    result = unittest.main(module=None, argv=["harness", sys.argv[2]], exit=False).result
    sys.exit(not (result.testsRun and result.wasSuccessful()))
