version: 1
description: The upstream form, with unit dimensions of vectors moved by broadcast, extract and transpose.
extends: upstream
groups:
  - shape-cast-normalization: {prefer: structured}
