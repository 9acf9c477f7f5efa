version: 1
description: The upstream form, without ever adding a reshape or a shape op.
extends: upstream
never-introduce:
  - tensor.expand_shape
  - tensor.collapse_shape
  - tensor.reshape
  - memref.expand_shape
  - memref.collapse_shape
  - memref.reshape
  - tosa.reshape
  - vector.shape_cast
  - "shape.*"
