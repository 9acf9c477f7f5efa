version: 1
description: Low-rank linalg at no cost in reshapes, and structured vectors.
extends: rank-reduced
groups:
  - rank-reduction: {reshapes: only-if-free}
  - shape-cast-normalization: {prefer: structured}
disable: [rank-reduction.unit-m-n]
requires: [ranked-shapes]
invariants:
  - forbid-ops: {ops: ["shape.*"], severity: warning}
preserve-attributes: [lowering_config]
