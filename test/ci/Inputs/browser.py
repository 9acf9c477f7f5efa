import os
import pathlib
import shutil

from harness import MARKUP, NAMES, Case, sums, write, write_odd_names
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-sync
--disable-background-networking --disable-component-update --window-size=1300,900"""


class Page(Case):
    def open(self, path):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in FLAGS.split():
            options.add_argument(flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.browser = webdriver.Chrome(
            service=Service(shutil.which("chromedriver")), options=options
        )
        self.addCleanup(self.browser.quit)
        self.browser.get(pathlib.Path(path).resolve().as_uri())

    def find(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def shown_paths(self):
        cells = self.find("#inputs td:first-child")
        return [cell.text for cell in cells if cell.is_displayed()]

    def test_page(self):
        write_odd_names()
        write("ir/12.mlir", sums(12))
        self.run_tool(
            "compare --profile=plain.yaml --profile=strict.yaml ir odd"
            " --format=html -o report.html"
        )
        self.open("report.html")

        # It is self-contained, and names stay text.
        self.assertEqual(self.browser.get_log("browser"), [])
        self.assertEqual(self.find("img, link, [src]"), [])
        self.assertEqual(len(self.find("script")), 1)
        self.assertIn("odd/" + NAMES[0], self.shown_paths())
        self.assertIn(MARKUP, self.find("body")[0].get_attribute("textContent"))

        labels = [label.text for label in self.find(".chart .op")]
        self.assertEqual(labels, ["arith.addi", "arith.constant"])
        longer, shorter = self.find(".chart rect")
        self.assertGreater(longer.rect["width"], shorter.rect["width"])

        removed, added = self.find(".removed")[0], self.find(".added")[0]
        self.assertTrue(removed.is_displayed())
        self.assertEqual(removed.rect["y"], added.rect["y"])
        self.assertLess(removed.rect["x"], added.rect["x"])

        ops_changed = self.find("#inputs th")[2]
        ops_changed.click()
        self.assertEqual(self.shown_paths()[:2], ["ir/12.mlir", "ir/3.mlir"])
        ops_changed.click()
        self.assertEqual(self.shown_paths()[0], "ir/0.mlir")

        self.find("#filter")[0].send_keys("IR/1 different")
        self.assertEqual(self.shown_paths(), ["ir/1.mlir", "ir/12.mlir"])
        self.assertEqual(self.find("#matches")[0].text, "2 of 12")

        self.find("#inputs tr:not([hidden]) a")[0].click()
        self.assertEqual(self.find("details[open]:target summary")[0].text, "ir/1.mlir")
