"""nest.py KIND DEPTH: prints IR that is nested so deeply."""

import sys

depth = int(sys.argv[2])
body = "func.call @g() : () -> ()\n"
aliases = "".join(f"#a{i + 1} = [#a{i}]\n" for i in range(depth))
print(
    {
        "regions": "func.func private @g()\nfunc.func @f() {\n"
        + "".join(f"affine.for %i{i} = 0 to 2 {{\n{body}" for i in range(depth))
        + "}\n" * depth
        + "return\n}",
        "attributes": f"module attributes {{my.a = {'[' * depth}{']' * depth}}} {{}}",
        "types": f"func.func private @f({'tuple<' * depth}{'>' * depth})",
        "signs": f"#m = affine_map<(d) -> ({'- ' * depth}d)>",
        "aliases": f"#a0 = []\n{aliases}module attributes {{my.a = #a{depth}}} {{}}",
        "harmless": f"// {'{' * depth}\n#s = affine_set<(d) : ({', '.join(['d <= 1'] * depth)})>\n"
        f"module attributes {{my.a = \"{'{' * depth}\"}} {{}}",
    }[sys.argv[1]]
)
