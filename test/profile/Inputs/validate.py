"""validate.py SCHEMA FILE...: says of each profile whether the schema takes it."""

import json
import os
import sys

import jsonschema
import yaml

with open(sys.argv[1]) as file:
    schema = json.load(file)
jsonschema.Draft7Validator.check_schema(schema)
for path in sys.argv[2:]:
    with open(path) as file:
        is_valid = jsonschema.Draft7Validator(schema).is_valid(yaml.safe_load(file))
    print(os.path.basename(path), "is valid" if is_valid else "is refused")
