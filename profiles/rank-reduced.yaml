version: 1
description: Resolved dims, and linalg ops without unit dimensions or needless batches.
extends: dims-resolved
groups: [rank-reduction]
