"""Each format is read by a real parser, and odd names come out of it as text."""

import html.parser
import json
import os
import pathlib
import re
import urllib.parse

from harness import MARKUP, NAMES, Case, sums, write, write_odd_names

CHECK = "check --profile=strict.yaml --diff odd ir/0.mlir broken.mlir "
COMPARE = "compare --profile=plain.yaml --profile=strict.yaml "


class OddNames(Case):
    def setUp(self):
        super().setUp()
        write_odd_names()
        write("broken.mlir", "func.func @f(")


class Plain(OddNames):
    def test_text_has_no_control_characters(self):
        for line in (CHECK, COMPARE + "odd broken.mlir"):
            text = self.run_tool(line, 1)
            self.assertNotRegex(text, "[\x00-\x09\x0b-\x1f\x7f-\x9f]|\n::error")
            self.assertIn(r"odd/two\x0alines", text)

    def test_json_keeps_names_apart(self):
        expected = [
            "odd/" + os.fsencode(name).decode(errors="backslashreplace")
            for name in NAMES
        ]
        for line, exits in [("check odd", 1), (COMPARE + "odd", 0)]:
            paths = [one["path"] for one in self.report(line, exits)["inputs"]]
            self.assertCountEqual(paths, expected)

    def test_github_has_one_command_on_each_line(self):
        *commands, summary = self.run_tool(CHECK + "--format=github", 1).splitlines()
        self.assertRegex(summary, "^9 inputs")
        files = set()
        for command in commands:
            match = re.fullmatch(
                r"::(?:error|notice) file=([^,:]+)(,line=\d+,col=\d+)?,title=[^,:]+::.+",
                command,
            )
            self.assertTrue(match, command)
            files.add(urllib.parse.unquote(match[1]))
        self.assertLessEqual({"odd/" + NAMES[1], "odd/" + NAMES[3]}, files)


class Sarif(OddNames):
    def test_validates(self):
        import jsonschema

        schema = json.loads(pathlib.Path(os.environ["SARIF_SCHEMA"]).read_text())
        jsonschema.validate(json.loads(self.run_tool("check ir/0.mlir --format=sarif")), schema)
        log = json.loads(self.run_tool(CHECK + "--format=sarif", 1))
        jsonschema.validate(log, schema)

        (run,) = log["runs"]
        rules = {rule["id"] for rule in run["tool"]["driver"]["rules"]}
        self.assertEqual(rules, {result["ruleId"] for result in run["results"]})
        self.assertLessEqual({"forbid-ops", "fold.arith.addi", "bad-input"}, rules)
        places = [result["locations"][0]["physicalLocation"] for result in run["results"]]
        for place in places:
            uri = place["artifactLocation"]["uri"]
            self.assertRegex(uri, r"^[\w/.%~-]+$")
            self.assertTrue(os.path.exists(urllib.parse.unquote_to_bytes(uri)), uri)

        run["results"][0]["level"] = "fatal"
        self.assertRaises(jsonschema.ValidationError, jsonschema.validate, log, schema)


class Junit(OddNames):
    def test_parses(self):
        import junitparser

        self.run_tool(CHECK + "--format=junit -o report.xml", 1)
        (suite,) = junitparser.JUnitXml.fromfile("report.xml")
        self.assertEqual((suite.tests, suite.failures, suite.errors), (9, 7, 1))
        results = {case.name: case.result for case in suite}
        self.assertEqual(results["ir/0.mlir"], [])
        self.assertIsInstance(results["broken.mlir"][0], junitparser.Error)
        (failure,) = results["odd/" + NAMES[0]]
        self.assertIsInstance(failure, junitparser.Failure)
        self.assertIn(MARKUP, failure.text)


class Markdown(OddNames):
    def test_renders_names_as_text(self):
        import markdown_it

        tags, text = set(), []
        page = html.parser.HTMLParser()
        page.handle_starttag = lambda tag, _: tags.add(tag)
        page.handle_data = text.append
        source = self.run_tool(COMPARE + "odd --format=markdown --top=0")
        page.feed(markdown_it.MarkdownIt().enable("table").render(source))
        self.assertIn("table", tags)
        self.assertFalse(tags & {"img", "a", "em", "script"})
        for name in (NAMES[0], NAMES[3], NAMES[4], MARKUP):
            self.assertIn(name, "".join(text))

    def test_fits_a_comment(self):
        for i in range(300):
            write(f"many/{'long' * 50}{i}.mlir", sums(1))
        self.assertLess(len(self.run_tool(COMPARE + "many --format=markdown")), 8000)
        source = self.run_tool(COMPARE + "many --format=markdown --top=0")
        self.assertLess(len(source), 65536)
        self.assertIn("Truncated", source)
