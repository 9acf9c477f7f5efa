version: 1
extends: upstream
disable: ["erratum.*"]
