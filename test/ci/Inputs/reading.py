import copy
import json
import pathlib
import random
import subprocess

from harness import Case

STORED = pathlib.Path(__file__).with_name("report-version-1.json").read_text()


class Reader(Case):
    def merge(self, data):
        data = data if isinstance(data, bytes) else data.encode()
        pathlib.Path("r.json").write_bytes(data)
        return "merge r.json"

    def edited(self, edit):
        report = json.loads(STORED)
        edit(report)
        return self.merge(json.dumps(report, indent=1))

    def test_as_people_save_it(self):
        expected = self.run_tool(self.merge(STORED), 1)
        report = json.loads(STORED)
        report["inputs"].reverse()
        report["from-a-later-release"] = [{"inputs": [1]}]
        for text in (
            "\ufeff" + STORED,
            STORED.replace("\n", "\r\n"),
            json.dumps(report, sort_keys=True),
        ):
            self.assertEqual(self.run_tool(self.merge(text), 1), expected)

    def test_bad_text(self):
        for text, message in [
            ("", "r.json: error: the report is empty"),
            ("[]", "r.json:1:1: error: not a report"),
            ('{\n "version": 2}', "r.json:2:13: error: .*newer version"),
            ('{"version": 1,\n "inputs": [{}],\n x}', "r.json:3:.*not valid JSON"),
            (STORED[:2000], r"r.json:\d+:\d+: error: not valid JSON"),
            (STORED.encode("utf-16"), "r.json:1:1: error: .*UTF-8"),
            ("[" * 1000000, "r.json:1:65: error: nested too deeply"),
            ("]" * 100 + '{"a":' * 1000000, "nested too deeply"),
            (self.run_tool("check ir/0.mlir --format=json"), "not a report"),
        ]:
            self.refused(self.merge(text), message)
        self.refused("merge absent.json", "absent.json: error: cannot read")

    def test_bad_values(self):
        def first(report):
            return report["inputs"][0]

        for edit, message in [
            (lambda r: r.update(profiles=[]), "at least one profile"),
            (lambda r: r.update(llvm=5), "expected string at report.llvm"),
            (lambda r: r.pop("inputs"), 'expected one array "inputs"'),
            (lambda r: r["inputs"].append(first(r)), "appears twice"),
            (lambda r: first(r).pop("path"), r"missing value at inputs\[0\].path"),
            (lambda r: first(r)["results"].popitem(), "one result for each"),
            (lambda r: first(r).update(ops={"a": -1}), r"at inputs\[0\].ops.a"),
            (lambda r: first(r).update(status="error"), "must have the status"),
        ]:
            self.refused(self.edited(edit), r"^r.json:\d+:\d+: error: .*" + message)

    def test_no_edit_crashes_a_format(self):
        def places(value):
            if isinstance(value, (dict, list)):
                for key in value if isinstance(value, dict) else range(len(value)):
                    yield value, key
                    yield from places(value[key])

        chance = random.Random(1)
        original = json.loads(STORED)
        for _ in range(120):
            report = copy.deepcopy(original)
            holder, key = chance.choice(list(places(report)))
            holder[key] = chance.choice([type(holder[key])(), None, 2**32 - 1, "\0"])
            line = self.merge(json.dumps(report)).split()
            name = chance.choice(["text", "json", "markdown", "html"])
            done = subprocess.run(
                ["canonform", *line, f"--format={name}"], capture_output=True
            )
            self.assertIn(done.returncode, (0, 1, 2))
            self.assertNotIn(b"crashed; no output", done.stderr)
