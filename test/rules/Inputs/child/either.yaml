version: 1
extends: ../algebra.yaml
disable: [canonicalize]
rules:
  - ../algebra.pdll: {compatibility: either}
