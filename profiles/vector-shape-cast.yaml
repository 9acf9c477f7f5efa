version: 1
description: The upstream form, with every vector op that only reshapes spelled as a shape_cast.
extends: upstream
groups:
  - shape-cast-normalization: {prefer: shape-cast}
