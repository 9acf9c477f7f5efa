"""reference.py FOLDER: writes the reference there, from the canonform on PATH."""

import subprocess
import sys
from pathlib import Path

NOTICE = "<!-- Generated from the registry by `./dev docs`. -->"


def canonform(*arguments: str) -> str:
    return subprocess.check_output(["canonform", *arguments], text=True)


def listed(kind: str) -> dict[str, str]:
    """The names that have a summary, which leaves out upstream's patterns."""
    rows = (line.split(maxsplit=1) for line in canonform("list", kind).splitlines())
    return {row[0]: row[1] for row in rows if len(row) == 2}


def page(title: str, introduction: str, index: dict[str, str], names: list[str]) -> str:
    rows = "".join(
        f"| [`{name}`](#{name.replace('.', '')}) | {summary} |\n" for name, summary in index.items()
    )
    entries = canonform("explain", "--markdown", *names)
    return (
        f"{NOTICE}\n# {title}\n\n{introduction}\n\n"
        f"| Name | Summary |\n|---|---|\n{rows}\n{entries.rstrip()}\n"
    )


def main() -> None:
    groups, patterns = listed("groups"), listed("patterns")
    invariants, errata = listed("invariants"), listed("errata")
    outline = [
        name
        for group in groups
        for name in [group, *(name for name in patterns if name.startswith(f"{group}."))]
    ]
    files = {
        "groups.md": page(
            "Groups and patterns",
            "`canonform list patterns` also has upstream's patterns and folds.",
            groups,
            outline,
        ),
        "invariants.md": page(
            "Invariants",
            "Each also takes `severity`: `error` (the default) or `warning`.",
            invariants,
            list(invariants),
        ),
        "errata.md": page(
            "Errata",
            "Cases in which a pattern or fold of upstream's is wrong, and from which every "
            "profile keeps it. Each example shows what Canonform gives.",
            errata,
            list(errata),
        ),
        "profile.schema.json": canonform("schema"),
    }
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text)


if __name__ == "__main__":
    main()
