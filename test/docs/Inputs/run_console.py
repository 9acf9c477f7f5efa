"""run_console.py SOURCE BUILD SCRATCH: runs the `console` blocks of the manual.

Each page gets a fresh copy of the source tree. A line `$ COMMAND` is followed by
its stdout and stderr, in which a line `...` stands for any lines.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

source, build, scratch = map(Path, sys.argv[1:])


def matches(expected, actual):
    pattern = "".join(
        r"(?:.*\n)*?" if line == "..." else re.escape(line) + r"\n"
        for line in expected.rstrip("\n").splitlines()
    )
    return re.fullmatch(pattern + r"\n*", actual)


def check_commands(page):
    shutil.rmtree(scratch, ignore_errors=True)
    for folder in ("docs", "profiles", "test/downstream"):
        shutil.copytree(source / folder, scratch / folder)
    (scratch / "build").symlink_to(build)
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
        for step in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, expected = re.split(r"(?<!\\)\n", step, maxsplit=1)
            done = subprocess.run(
                ["bash", "-c", f"exec 2>&1; {command}"], cwd=scratch, capture_output=True, text=True
            )
            # A block that skips all output must at least succeed.
            says_nothing = expected.strip() in ("", "...")
            is_right = matches(expected, done.stdout) and not (says_nothing and done.returncode)
            yield None if is_right else f"{page.name}: $ {command}\nprinted:\n{done.stdout}"


def check_links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
        target = page.parent / path if path else page
        is_right = target.exists() and (
            not anchor
            or anchor
            in [
                re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")
                for title in re.findall(r"^#+ (.*)", target.read_text(), re.M)
            ]
        )
        yield None if is_right else f"{page.name}: broken link to {path}#{anchor}"


pages = [source / "README.md", *sorted((source / "docs").glob("*.md"))]
commands = [outcome for page in pages for outcome in check_commands(page)]
links = [outcome for page in pages for outcome in check_links(page)]
problems = [outcome for outcome in commands + links if outcome]
print(*problems, f"{len(commands)} commands, {len(links)} links", sep="\n")
sys.exit(bool(problems) or not commands)
