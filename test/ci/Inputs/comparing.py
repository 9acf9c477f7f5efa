import json
import os
import pathlib
import subprocess

from harness import FORBID, PLAIN, Case, sums, write

BOTH = "compare --profile=plain.yaml --profile=strict.yaml "
REVERSED = "compare --profile=strict.yaml --profile=plain.yaml "


class Comparisons(Case):
    def test_counts(self):
        report = self.report(BOTH + "ir")
        self.assertEqual(report["version"], 1)
        self.assertEqual(report["profiles"], ["plain", "strict"])
        self.assertEqual(report["plans"]["strict"]["stages"][0]["driver"], "greedy")
        self.assertEqual([i["equal"] for i in report["inputs"]], [True] + [False] * 3)
        last = report["inputs"][3]
        self.assertEqual((last["path"], last["status"]), ("ir/3.mlir", "ok"))
        plain, strict = last["results"]["plain"], last["results"]["strict"]
        self.assertEqual(plain["ops"]["arith.addi"], 3)
        self.assertNotIn("arith.addi", strict["ops"])
        self.assertEqual(strict["rewrites"]["fold.arith.addi"], 3)
        self.assertEqual(last["op-changes"]["strict"]["arith.addi"], -3)
        self.assertEqual(plain["matrix"], {"strict": {"forbid-ops": 3}})
        self.assertEqual((plain["violations"], strict["violations"]), ([], []))
        self.assertGreater(strict["time"], 0)
        totals = report["totals"]
        self.assertEqual(totals["comparisons"][0]["op-changes"]["arith.addi"], -6)
        self.assertEqual(totals["results"]["strict"]["statuses"], {"ok": 4})

    def test_text_leads_with_the_largest(self):
        self.assertRegex(
            self.run_tool(BOTH + "ir --top=2 --diff-lines=4"),
            r"(?s)strict vs plain +1 +3 .*ir/3.mlir.*ir/2.mlir.*1 more differing input"
            r".*Patterns responsible.*fold.arith.addi +0 +6 +\+6"
            r".*--- ir/3.mlir \(plain\).*Truncated: \d+ more lines"
            r".*forbid-ops +strict +6 +0",
        )

    def test_names_and_locations_do_not_count(self):
        write("same/a.mlir", sums(1))
        write("same/b.mlir", "\n\n" + sums(1, value="other"))
        write("same/c.mlir", sums(1).replace("constant 0", "constant 1"))
        a, b, c = self.report(BOTH + "same")["inputs"]
        digests = [i["results"]["plain"]["digest"] for i in (a, b, c)]
        self.assertEqual(digests[0], digests[1])
        self.assertNotEqual(digests[0], digests[2])

    def test_bytecode_and_split_files(self):
        write("split.mlir", sums(1) + "// -----\n" + sums(2))
        subprocess.check_call("mlir-opt ir/2.mlir --emit-bytecode -o b.mlirbc".split())
        inputs = self.report(BOTH + "split.mlir b.mlirbc")["inputs"]
        folds = [i["results"]["strict"]["rewrites"]["fold.arith.addi"] for i in inputs]
        self.assertEqual(folds, [2, 3])

    def test_namesakes_go_by_path(self):
        write("a/p.yaml", PLAIN)
        write("b/p.yaml", PLAIN)
        report = self.report("compare --profile=a/p.yaml --profile=b/p.yaml ir")
        self.assertEqual(report["profiles"], ["a/p.yaml", "b/p.yaml"])

    def test_a_broken_input_fails_alone(self):
        write("ir/1.mlir", "func.func @f(")
        inputs = self.report(BOTH + "ir", exits=1)["inputs"]
        self.assertEqual([i["status"] for i in inputs], ["ok", "error", "ok", "ok"])
        self.assertRegex(self.stderr, r"ir/1.mlir:1:\d+: error")

    def test_gates(self):
        self.run_tool(BOTH + "ir/0.mlir --fail-on=difference")
        self.run_tool(BOTH + "ir --fail-on=difference", 1)
        self.run_tool(BOTH + "ir --fail-on=violation,ops-increase")
        write("guilty.yaml", PLAIN + FORBID)
        self.run_tool("compare --profile=guilty.yaml ir --fail-on=violation", 1)
        self.run_tool(REVERSED + "ir --fail-on=ops-increase", 1)
        self.run_tool(REVERSED + "ir --fail-on=ops-increase:arith.*:900", 1)
        self.run_tool(REVERSED + "ir --fail-on=ops-increase:tensor.*")
        # From 12 ops to 21.
        self.run_tool(REVERSED + "ir --fail-on=ops-increase:*:75")
        self.run_tool(REVERSED + "ir --fail-on=ops-increase:*:74.9%", 1)

    def test_wrong_calls(self):
        self.refused(BOTH + "ir --fail-on=diference", "did you mean 'difference'")
        self.refused(BOTH + "ir --fail-on=ops-increase:arith.adi", "matches no op")
        self.refused(BOTH + "ir --fail-on=ops-increase:*:x", "not a percentage")
        self.refused(BOTH + "ir --shard=0/2", "from 1 to N")
        self.refused("compare --profile=plain.yaml ir", "at least twice")
        self.refused(
            "compare --profile=plain.yaml ir --fail-on=difference", "second profile"
        )


class Baselines(Case):
    AGAIN = "compare --profile=plain.yaml ir --baseline=old.json "

    def setUp(self):
        super().setUp()
        self.run_tool("compare --profile=plain.yaml ir --format=json -o old.json")

    def test_an_edited_profile(self):
        self.run_tool(self.AGAIN + "--fail-on=difference")
        write("plain.yaml", "version: 1\n")
        self.run_tool(self.AGAIN + "--fail-on=ops-increase")
        text = self.run_tool(self.AGAIN + "--fail-on=difference", 1)
        self.assertRegex(text, r"(?s)plain vs baseline +1 +3 .*fold.arith.addi")

    def test_a_change_that_keeps_the_counts(self):
        write("ir/1.mlir", sums(1).replace("constant 0", "constant 5"))
        self.run_tool(self.AGAIN + "--fail-on=difference", 1)

    def test_a_renamed_profile(self):
        text = self.run_tool("compare --profile=strict.yaml ir --baseline=old.json")
        self.assertIn("strict vs baseline's plain", text)

    def test_profiles_may_differ_from_each_other(self):
        self.run_tool(BOTH + "ir --format=json -o both.json")
        self.run_tool(BOTH + "ir --baseline=both.json --fail-on=difference")
        self.refused("compare --profile=upstream ir --baseline=both.json", "none of")

    def test_missing_inputs_are_listed(self):
        os.rename("ir/1.mlir", "ir/new.mlir")
        self.assertRegex(
            self.run_tool(self.AGAIN),
            r"(?s)not in the baseline:\s+ir/new.mlir.*only in the baseline:\s+ir/1.mlir",
        )
        self.run_tool(self.AGAIN + "--fail-on=difference", 1)


class Shards(Case):
    def shard(self, flags=""):
        for i in (1, 2, 3):
            self.run_tool(f"{BOTH} ir {flags} --shard={i}/3 --format=json -o {i}.json")

    def test_merged_shards_equal_the_whole(self):
        for count in range(4, 12):
            write(f"ir/{count}.mlir", sums(count))
        self.run_tool(BOTH + "ir --format=json -o old.json")
        os.rename("ir/5.mlir", "ir/new.mlir")
        write("ir/6.mlir", sums(1))
        for flags in ("--no-times", "--no-times --baseline=old.json"):
            self.shard(flags)
            for name in ("json", "text", "markdown", "html"):
                self.assertEqual(
                    self.run_tool(f"merge 3.json 1.json 2.json --format={name}"),
                    self.run_tool(f"{BOTH} ir {flags} --format={name} -j1"),
                )
        self.run_tool("merge 1.json 2.json 3.json --fail-on=difference", 1)

    def test_an_input_keeps_its_shard(self):
        def paths(i):
            report = json.loads(pathlib.Path(f"{i}.json").read_text())
            return {one["path"] for one in report["inputs"]}

        self.shard()
        before = [paths(i) for i in (1, 2, 3)]
        write("ir/00.mlir", sums(0))
        self.shard()
        self.assertEqual([paths(i) - {"ir/00.mlir"} for i in (1, 2, 3)], before)

    def test_wrong_sets_of_shards(self):
        self.shard()
        self.refused("merge 1.json 3.json", "shard 2/3 is missing")
        self.refused("merge 1.json 2.json 2.json 3.json", "shard 2/3 is given twice")
        self.refused(BOTH + "ir --baseline=1.json", "merge the shards first")
        for line, message in [
            ("ir --shard=3/4", "number of shards"),
            ("ir/0.mlir --shard=3/3", "input paths"),
            ("ir", "not a shard"),
        ]:
            self.run_tool(f"{BOTH} {line} --format=json -o other.json")
            self.refused("merge 1.json 2.json other.json", message)
        write("plain.yaml", PLAIN + "disable: [fold.arith.addi]\n")
        self.run_tool(BOTH + "ir --shard=3/3 --format=json -o 3.json")
        self.refused("merge 1.json 2.json 3.json", "differ in their profiles")
