"""Prints a ladder of ifs whose second results die one after the other."""

RUNGS = 30
print("func.func @f(%a0: f32, %b0: f32, " + ", ".join(f"%c{i}: i1" for i in range(RUNGS)))
print(") -> f32 {")
for i in range(RUNGS):
    print(f"""%a{i + 1}, %b{i + 1} = scf.if %c{i} -> (f32, f32) {{
  %live = arith.addf %a{i}, %a0 : f32
  %dead = arith.mulf %b{i}, %b0 : f32
  scf.yield %live, %dead : f32, f32
}} else {{
  scf.yield %a{i}, %b{i} : f32, f32
}}""")
print(f"return %a{RUNGS} : f32\n}}")
