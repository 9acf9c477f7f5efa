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

# The precompiled header saves clang-tidy nothing, and would hide missing includes.
mkdir -p build/lint
sed -E 's/ -Xclang -include(-pch)? -Xclang [^ ]+//g; s/ -include(-pch)? [^ ]+//g' \
  build/compile_commands.json >build/lint/compile_commands.json

# tidy FOLDER: parsing MLIR's headers is most of the time, so its files are read as
# one. If that finds anything, if only a clash of names, each is read alone.
tidy() {
  local sources=() others=() source
  mapfile -t sources < <(files ":(glob)$1/*.cpp")
  for source in "${sources[@]:1}"; do others+=(--extra-arg=-include "--extra-arg=$PWD/$source"); done
  if [ ${#others[@]} != 0 ] && clang-tidy-22 --quiet -p build/lint "${others[@]}" \
    "${sources[0]}" >/dev/null 2>&1; then
    return
  fi
  [ ${#others[@]} = 0 ] || echo "lint: reading the files of $1 one by one"
  printf '%s\n' "${sources[@]}" | xargs -n 1 clang-tidy-22 --quiet -p build/lint
}
export -f files tidy
export chosen
# shellcheck disable=SC2016
files '*.cpp' | xargs -r dirname | sort -u | xargs -r -n 1 -P "$(nproc)" bash -c 'tidy "$1"' tidy
echo "lint: clean"
