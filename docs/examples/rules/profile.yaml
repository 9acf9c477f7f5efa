version: 1
extends: upstream
rules: [abs.pdll]
