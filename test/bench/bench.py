"""Times Canonform beside stock mlir-opt, in turn in one run."""

import argparse
import re
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import inputs
from measure import Command, Sample, passes, side_by_side, whole_process

# What each profile replaces. Profiles without an equal stand beside canonicalize.
CANONICALIZE = "canonicalize"
RESOLVE_DIMS = "resolve-ranked-shaped-type-result-dims,canonicalize,cse"
# Only mlir-opt has this pass, so the library is timed beside the other four.
CONTRACTIONS = "func.func(test-linalg-rank-reduce-contraction-ops),"
PIPELINES = {
    "dims-resolved": RESOLVE_DIMS,
    "rank-reduced": f"linalg-fold-unit-extent-dims,{CONTRACTIONS}{RESOLVE_DIMS}",
}
ONE_THREAD = "--mlir-disable-threading"


class Bench:
    def __init__(self, build: Path, folders: Sequence[Path], runs: int, scratch: Path) -> None:
        cache = (build / "CMakeCache.txt").read_text()
        mlir_dir = re.findall(r"^MLIR_DIR:\w+=(.*)$", cache, re.MULTILINE)[0]
        self.mlir_opt = str(Path(mlir_dir).parents[2] / "bin" / "mlir-opt")
        self.tool = str(build / "bin" / "canonform")
        self.library_timer = str(build / "bin" / "canonform-bench")
        self.plugin = str(build / "lib" / "libCanonformPlugin.so")
        self.runs = runs
        self.scratch = scratch
        self.files = [
            file
            for folder in folders
            for file in ([folder] if folder.is_file() else sorted(folder.glob("*.mlir")))
        ]
        if folders and not self.files:
            raise SystemExit(f"no .mlir file in {', '.join(map(str, folders))}")
        self.files = self.files or [
            self.generate(name, *recipe) for name, recipe in inputs.MODELS.items()
        ]

    def generate(self, name: str, generator: inputs.Generator, size: int) -> Path:
        path = self.scratch / f"{name}.mlir"
        with path.open("w") as file:
            file.writelines(f"{line}\n" for line in generator(size))
        return path

    def stock(self, file: Path, pipeline: str, *flags: str) -> Command:
        return [self.mlir_opt, str(file), f"--pass-pipeline=builtin.module({pipeline})", *flags]

    def through_plugin(self, file: Path, profile: str, *flags: str) -> Command:
        pipeline = f"canonform{{profile={profile}}}"
        return self.stock(file, pipeline, f"--load-pass-plugin={self.plugin}", *flags)

    def through_tool(self, file: Path, profile: str, *flags: str) -> Command:
        return [self.tool, f"--profile={profile}", str(file), *flags]

    def time_passes(self, file: Path, profile: str) -> list[Sample]:
        theirs = self.stock(file, PIPELINES.get(profile, CANONICALIZE))
        return side_by_side(passes, [theirs, self.through_plugin(file, profile)], self.runs)

    def time_process(self, file: Path, profile: str, runs: int = 0) -> list[Sample]:
        theirs = self.stock(file, PIPELINES.get(profile, CANONICALIZE))
        ours = self.through_tool(file, profile)
        return side_by_side(whole_process, [theirs, ours], runs or self.runs)

    def convert(self, suffix: str, *flags: str) -> list[Path]:
        """The inputs, after mlir-opt with these flags."""
        paths = [self.scratch / f"{file.stem}.{suffix}" for file in self.files]
        for file, path in zip(self.files, paths):
            subprocess.run([self.mlir_opt, str(file), *flags, "-o", str(path)], check=True)
        return paths

    def files_for(self, profile: str) -> list[Path]:
        linalg = [file for file in self.files if "linalg" in file.name]
        return linalg or self.files if profile == "rank-reduced" else self.files


def compare(theirs: float, ours: float, scale: float = 1e3) -> str:
    return f"{theirs * scale:9.1f} {ours * scale:8.1f} {theirs / ours:6.2f}x"


def summarize(title: str, pairs: Sequence[Sequence[float]]) -> None:
    ratios = [theirs / ours for theirs, ours in pairs]
    mean = statistics.geometric_mean(ratios)
    print(f"{title}: {mean:.2f}x (geometric mean of {len(ratios)}; lowest {min(ratios):.2f}x)")


def seconds(samples: Sequence[Sample]) -> list[float]:
    return [sample.seconds for sample in samples]


def models(bench: Bench) -> None:
    for profile in ("upstream", "rank-reduced"):
        print(f"\n{profile}: mlir-opt, Canonform, and their ratio")
        print(f"{'':42}{'pass (ms)':>26}{'process (ms)':>26}{'peak memory (MiB)':>26}")
        rows: list[list[list[float]]] = []
        for file in bench.files_for(profile):
            process = bench.time_process(file, profile)
            memory = [sample.peak_bytes / 2**20 / 1e3 for sample in process]
            rows.append([seconds(bench.time_passes(file, profile)), seconds(process), memory])
            print(f"{file.stem:42}" + "".join(compare(a, b) for a, b in rows[-1]))
        for column, title in enumerate(("pass time", "whole process", "peak memory")):
            summarize(f"{profile}, {title}", [row[column] for row in rows])


def canonical(bench: Bench) -> None:
    files = bench.convert("canonical.mlir", "--canonicalize")
    pairs = [seconds(bench.time_passes(file, "upstream")) for file in files]
    summarize("already canonical, pass time", pairs)


def sizes(bench: Bench) -> None:
    file = bench.generate("functions", inputs.small_functions, 5000)
    threads: dict[str, list[str]] = {"one thread": [ONE_THREAD], "all threads": []}
    for title, flags in threads.items():
        commands = [
            bench.stock(file, pipeline, *flags)
            for pipeline in (CANONICALIZE, f"func.func({CANONICALIZE})")
        ] + [bench.through_plugin(file, "upstream", *flags)]
        *theirs, ours = seconds(side_by_side(passes, commands, bench.runs))
        print(f"{f'5,000 functions, {title}, pass (ms)':42}{compare(min(theirs), ours)}")
    for title, layers, runs in (("one kernel", 1, 10 * bench.runs), ("a million ops", 111_112, 2)):
        file = bench.generate("layers", inputs.linalg_layers, layers)
        theirs_run, ours_run = bench.time_process(file, "upstream", runs)
        print(
            f"{f'{title}, process (ms) and memory (MiB)':42}"
            + compare(theirs_run.seconds, ours_run.seconds)
            + compare(theirs_run.peak_bytes, ours_run.peak_bytes, 2**-20)
        )


def growth(bench: Bench) -> None:
    print("ten times the input takes this many times the pass time and the memory")
    for name, (generator, size) in inputs.GROWTH.items():
        files = [bench.generate(f"growth-{n}", generator, n) for n in (size, 10 * size)]
        line = f"{name:24}"
        for profile in ("upstream", "dims-resolved"):
            commands = [bench.through_tool(file, profile) for file in files]
            small, large = side_by_side(passes, commands, min(bench.runs, 3))
            line += (
                f"  {profile} {large.seconds / small.seconds:5.1f}x"
                f" {large.peak_bytes / small.peak_bytes:4.1f}x"
            )
        print(line)


def profiles(bench: Bench) -> None:
    listing = subprocess.check_output([bench.tool, "list", "profiles"], text=True)
    groups = Path(__file__).parents[1] / "corpus" / "Inputs" / "profiles"
    names = [line.split()[0] for line in listing.splitlines()]
    for profile in names + [str(path) for path in sorted(groups.glob("*.yaml"))]:
        pairs = []
        for file in bench.files_for(profile):
            pipeline = PIPELINES.get(profile, CANONICALIZE).replace(CONTRACTIONS, "")
            command = [bench.library_timer, profile, pipeline, str(file), f"--runs={bench.runs}"]
            pairs.append([float(word) for word in subprocess.check_output(command).split()])
        summarize(f"library, {Path(profile).stem}, pass time", pairs)


def interfaces(bench: Bench) -> None:
    files = bench.convert("mlirbc", "--emit-bytecode")
    pairs = [seconds(bench.time_process(file, "upstream")) for file in files]
    summarize("bytecode input, whole process", pairs)

    def time_script(file: Path, action: str, *flags: str) -> Command:
        script = bench.scratch / f"script{len(flags)}.mlir"
        script.write_text(
            "module attributes {transform.with_named_sequence} {\n"
            "transform.named_sequence @__transform_main(%root: !transform.any_op"
            f" {{transform.readonly}}) {{\n{action} : !transform.any_op\ntransform.yield\n}}\n}}"
        )
        preload = f"transform-preload-library{{transform-library-paths={script}}}"
        return bench.stock(file, f"{preload},transform-interpreter", *flags)

    theirs = "transform.apply_patterns to %root { transform.apply_patterns.canonicalization }"
    ours = 'transform.canonform.apply_profile "upstream" to %root'
    load = f"--load-dialect-plugin={bench.plugin}"
    pairs = [
        seconds(
            side_by_side(
                passes, [time_script(file, theirs), time_script(file, ours, load)], bench.runs
            )
        )
        for file in bench.files
    ]
    summarize("transform op, beside apply_patterns.canonicalization, pass time", pairs)

    def all_files(*commands: Callable[[Path], Command]) -> float:
        return sum(whole_process(make(file)).seconds for make in commands for file in bench.files)

    def stock(profile: str) -> Callable[[Path], Command]:
        return lambda file: bench.stock(file, PIPELINES.get(profile, CANONICALIZE))

    paths = [str(file) for file in bench.files]
    for verb, names in (("check", ["upstream"]), ("compare", ["upstream", "dims-resolved"])):
        batch = [bench.tool, verb, *(f"--profile={name}" for name in names), *paths]
        ours_seconds = min(whole_process(batch, (0, 1)).seconds for _ in range(bench.runs))
        title = f"{verb}, beside mlir-opt on each file (ms)"
        print(f"{title:44}{compare(all_files(*map(stock, names)), ours_seconds)}")


SUITES = {
    suite.__name__: suite for suite in (models, canonical, sizes, growth, profiles, interfaces)
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("folders", metavar="DIR", nargs="*", type=Path, help="default: generated")
    parser.add_argument(
        "--suite", action="append", choices=[*SUITES, "all"], help="default: models"
    )
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    args = parser.parse_args()
    chosen = args.suite or ["models"]
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(args.build, args.folders, args.runs, Path(scratch))
        for name in SUITES if "all" in chosen else chosen:
            SUITES[name](bench)


if __name__ == "__main__":
    main()
