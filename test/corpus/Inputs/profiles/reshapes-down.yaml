version: 1
extends: upstream
groups:
  - reshape-propagation: {direction: down}
