version: 1
extends: upstream
rules: [algebra.pdll]
