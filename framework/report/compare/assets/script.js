"use strict";

// A click on a column's title sorts by it: numbers from the largest, text from A.
function sortBy(title) {
  const body = title.closest("table").tBodies[0];
  const isNumber = title.classList.contains("number");
  const previous = title.getAttribute("aria-sort");
  const ascending = previous ? previous === "descending" : !isNumber;
  for (const other of title.parentElement.cells) other.removeAttribute("aria-sort");
  title.setAttribute("aria-sort", ascending ? "ascending" : "descending");

  const keyed = Array.from(body.rows, (row) => {
    const text = row.cells[title.cellIndex].textContent;
    return { row, key: isNumber ? parseFloat(text) || 0 : text };
  });
  const collator = new Intl.Collator("en", { numeric: true });
  const compare = isNumber ? (a, b) => a - b : collator.compare;
  keyed.sort((a, b) => compare(a.key, b.key) * (ascending ? 1 : -1));
  body.replaceChildren();
  for (const { row } of keyed) body.append(row);
}

// Shows the inputs whose row holds every word.
function filterInputs(query) {
  const words = query.toLowerCase().split(/\s+/);
  const rows = Array.from(document.getElementById("inputs").tBodies[0].rows);
  for (const row of rows) {
    const text = Array.from(row.cells, (cell) => cell.textContent).join(" ").toLowerCase();
    row.hidden = !words.every((word) => text.includes(word));
  }
  const shown = rows.filter((row) => !row.hidden).length;
  document.getElementById("matches").textContent = `${shown} of ${rows.length}`;
}

// Makes a link of each path that has a diff. With several, it opens them all.
function linkDiffs() {
  const diffs = new Map();
  for (const summary of document.querySelectorAll("summary")) {
    const path = summary.textContent;
    diffs.set(path, [...(diffs.get(path) ?? []), summary.parentElement]);
  }
  let count = 0;
  for (const cell of document.querySelectorAll(".data td:first-child")) {
    const targets = diffs.get(cell.textContent);
    if (!targets) continue;
    targets[0].id ||= `diff-${++count}`;
    const link = document.createElement("a");
    link.href = `#${targets[0].id}`;
    link.textContent = cell.textContent;
    link.addEventListener("click", () => targets.forEach((diff) => (diff.open = true)));
    cell.replaceChildren(link);
  }
}

linkDiffs();
for (const title of document.querySelectorAll(".data th")) {
  title.addEventListener("click", () => sortBy(title));
}
const filter = document.getElementById("filter");
filter.addEventListener("input", () => filterInputs(filter.value));
filterInputs(filter.value);
