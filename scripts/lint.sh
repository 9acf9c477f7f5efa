#!/usr/bin/env bash
# lint.sh [--format | FILE...]: behind `./dev lint` and `./dev format`.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# files GLOB...: those among the files to check that match.
files() {
  git ls-files --cached --others --exclude-standard -- "$@" | while read -r file; do
    if [ -f "$file" ] && [[ -z $chosen || " $chosen " = *" $file "* ]]; then echo "$file"; fi
  done
}

if [ "${1:-}" = --format ]; then
  chosen='' files '*.cpp' '*.h' | xargs clang-format-22 -i
  exit
fi
chosen=$*

files '*.cpp' '*.h' | xargs -r clang-format-22 --dry-run --Werror
files '*.py' | xargs -r flake8
files 'scripts/*.py' 'test/bench/*.py' | xargs -r mypy --strict --cache-dir=build/mypy
files dev .ci/run '*.sh' test/Inputs/exits test/Inputs/twice test/Inputs/capped | xargs -r shellcheck -x
if git grep -l 'include "mlir/Dialect/' -- framework include ':!framework/tool' ':!framework/plugin' ':!framework/rules'; then
  echo "error: the framework must know no dialect" >&2
  exit 1
fi

# Without the precompiled header, so that a missing include shows.
mkdir -p build/lint
sed -E 's/ -Xclang -include(-pch)? -Xclang [^ ]+//g; s/ -include(-pch)? [^ ]+//g' \
  build/compile_commands.json >build/lint/compile_commands.json
files '*.cpp' | xargs -r -n 1 -P "$(nproc)" clang-tidy-22 --quiet -p build/lint
echo "lint: clean"
