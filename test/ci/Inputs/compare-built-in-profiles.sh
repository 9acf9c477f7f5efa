#!/usr/bin/env bash
# Compares the built-in profiles on the manual's examples, with further flags.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../../.."

profiles=(--profile=upstream)
for file in profiles/*.yaml; do
  name=$(basename "$file" .yaml)
  [ "$name" = upstream ] || profiles+=("--profile=$name")
done
exec canonform compare "${profiles[@]}" docs/examples/*.mlir "$@"
