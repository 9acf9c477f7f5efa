version: 1
groups: [dim-resolution]
driver: {fold: false}
