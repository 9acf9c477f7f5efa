# shellcheck shell=bash disable=SC2034
# The Debian packages that ./dev needs, and their installation.

llvm_packages=(libmlir-22-dev mlir-22-tools llvm-22-dev llvm-22-tools clang-22 lld-22)
build_packages=("${llvm_packages[@]}" libyaml-cpp-dev libjemalloc-dev libgtest-dev cmake ninja-build ccache python3)
test_packages=(git)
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
