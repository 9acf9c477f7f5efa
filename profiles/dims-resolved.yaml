version: 1
description: The upstream form, with sizes of results read from operands, and no common subexpressions.
extends: upstream
groups: [dim-resolution, cse]
