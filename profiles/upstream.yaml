version: 1
description: What mlir-opt --canonicalize prints, except where that is wrong or stops short.
groups: [canonicalize]
