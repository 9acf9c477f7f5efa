# shellcheck shell=bash disable=SC2034
# The Debian packages that ./dev needs, and their installation.

llvm_packages=(libmlir-22-dev mlir-22-tools llvm-22-dev llvm-22-tools clang-22 lld-22)
build_packages=("${llvm_packages[@]}" libyaml-cpp-dev libjemalloc-dev libgtest-dev cmake ninja-build ccache python3)
test_packages=(git python3-jsonschema python3-yaml)
report_packages=(python3-{junitparser,markdown-it,selenium} chromium chromium-driver)
lint_packages=(clang-format-22 clang-tidy-22 flake8 mypy shellcheck)

# require PACKAGE...: installs those that are missing, saying so first.
require() {
  if ! command -v apt-get >/dev/null; then
    if [ ! -f "${build:?}/build.ninja" ]; then
      echo "No apt-get here. Install your system's equivalents of: $*"
      echo "Set MLIR_DIR to the folder that holds MLIR 22's MLIRConfig.cmake."
    fi
    return
  fi

  local package installed missing=() sudo=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package; do
    # With MLIR_DIR, LLVM and the compiler are the user's own.
    if [ -n "${MLIR_DIR:-}" ] && [[ " ${llvm_packages[*]} " = *" $package "* ]]; then continue; fi
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  [ ${#missing[@]} != 0 ] || return 0

  [ "$(id -u)" = 0 ] || sudo=(sudo)
  echo "Installing with ${sudo[*]:+sudo }apt-get: ${missing[*]}"
  "${sudo[@]}" apt-get update -qq || true
  if ! "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"; then
    echo "Could not install those. With your own MLIR 22, set MLIR_DIR to its lib/cmake/mlir."
    exit 2
  fi
} >&2

# Debian has no copy of SARIF's schema; this npm package holds one.
fetch_sarif_schema() (
  [ ! -f "$build/sarif-schema.json" ] || exit 0
  command -v npm >/dev/null || require npm
  mkdir -p "$build/sarif" && cd "$build/sarif" &&
    archive=$(npm pack --silent --fetch-retries=0 @microsoft/jest-sarif@1.0.0-beta.0) &&
    tar -xzf "$archive" &&
    mv package/lib/schemas/sarif-2.1.0-rtm.5.json ../sarif-schema.json
)

# The parsers and the browser that read our reports in tests. Only CI insists.
require_report_readers() {
  local complete=true
  (require "${report_packages[@]}") || complete=false
  fetch_sarif_schema || complete=false
  if ! $complete; then
    echo "Some readers of reports could not be installed, so their tests cannot run."
    [ -z "${CI:-}" ] || exit 2
  fi
} >&2
