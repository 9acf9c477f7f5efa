version: 1
description: Fuse as generics, then name what can be named.
extends: upstream
phases:
  - name: fuse
    groups: [{named-ops: {direction: generalize}}, elementwise-fusion]
  - name: name
    groups: [{named-ops: {direction: specialize}}]
