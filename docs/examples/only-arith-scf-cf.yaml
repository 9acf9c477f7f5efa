version: 1
description: Folds, dead-code removal, and the patterns of three dialects only.
groups:
  - canonicalize: {dialects: [arith, scf, cf]}
