# A profile as a user of format version 1 stored it, with every key. It must
# open in every later release: do not edit it.
version: 1
name: my-codegen
description: Low-rank linalg, structured vectors.
extends: rank-reduced
groups:
  - rank-reduction: {strategy: reshape, reshapes: only-if-free, non-collapsible: skip}
  - shape-cast-normalization: {prefer: structured}
  - dim-resolution: {from: inits, shape-tensors: false}
  - canonicalize: {dialects: all}
  - cse
disable: [rank-reduction.unit-m-n, fold.vector.shape_cast, "canonicalize.scf.*"]
enable: [canonicalize.scf.if.CombineIfs]
establish: [dims-resolved]
invariants:
  - forbid-ops: {ops: ["shape.*"], severity: warning}
  - max-rank: 6
requires: [ranked-shapes]
never-introduce: [vector.shape_cast]
preserve-attributes: [lowering_config]
rules: [version-1.pdll]
driver:
  kind: auto
  fold: true
  top-down: true
  cse-constants: true
  region-simplify: normal
  max-fold-elements: 4096
phases:
  - name: early
    invariants: [{allow-dialects: {dialects: [func, arith, linalg, tensor]}}]
  - name: late
    driver: {region-simplify: aggressive}
