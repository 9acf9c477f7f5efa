version: 1
extends: dims-resolved
groups:
  - dim-resolution: {from: inits}
