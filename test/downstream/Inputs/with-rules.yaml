version: 1
extends: upstream
rules: [squares.pdll]
