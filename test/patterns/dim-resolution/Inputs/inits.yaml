version: 1
groups:
  - dim-resolution: {from: inits}
driver: {fold: false}
