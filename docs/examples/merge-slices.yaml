version: 1
description: The default form, with each chain of slices merged into one.
extends: upstream
groups:
  - tensor-folding: {fold: slices}
