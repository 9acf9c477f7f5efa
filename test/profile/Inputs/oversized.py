"""Writes profiles that are past each limit into the current folder."""

from pathlib import Path

Path("size.yaml").write_text("version: 1\n" + "# filler\n" * 200_000)
Path("nested.yaml").write_text("version: 1\ngroups: " + "[" * 100_000)
Path("self.yaml").write_text("version: 1\ndriver: &a {<<: *a}\n")

merges = "&m0 {fold: true}"
for level in range(1, 12):
    merges += f", &m{level} {{<<: [{', '.join([f'*m{level - 1}'] * 9)}]}}"
Path("aliases.yaml").write_text(f"version: 1\ndriver: {{<<: [{merges}]}}\n")

for level in range(80):
    Path(f"chain{level}.yaml").write_text(f"version: 1\nextends: chain{level + 1}.yaml\n")
Path("chain80.yaml").write_text("version: 1\n")
