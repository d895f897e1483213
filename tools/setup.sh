# shellcheck shell=bash
# Sourced by the scripts in tools/: installs what is missing, and builds. Prints only on stderr and
# leaves stdin alone, because both belong to the program.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

program_packages=(g++ make ninja-build cmake pkg-config libcli11-dev libtbb-dev libfmt-dev libhwy-dev
  nlohmann-json3-dev libzip-dev libseccomp-dev libicu-dev libkainjow-mustache-dev libtomlplusplus-dev
  libyaml-cpp-dev libsimdjson-dev libarchive-dev libcsv-dev)
test_packages=(catch2 libpugixml-dev libarchive-tools pandoc parallel strace zip)

has() { command -v "$1" >/dev/null; }

is_installed() {
  [[ $(dpkg-query -W -f '<${db:Status-Status}>' "$1" 2>/dev/null) == *'<installed>'* ]]
}

# Runs a command, and shows what it printed only if it fails.
quietly() {
  local log
  log=$("$@" 2>&1 </dev/null) && return
  printf '%s\n' "$log" >&2
  return 1
}

apt_get() {
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -o DPkg::Lock::Timeout=300 -y "$@"
}

is_available() { [[ $(LC_ALL=C apt-cache policy "$1" 2>/dev/null) == *Candidate:\ [0-9]* ]]; }

can_install() { has apt-get && [[ -z ${FILLSQUARE_NO_INSTALL-} ]] && { ((EUID == 0)) || has sudo; }; }

# Installs the Debian packages that are missing. Where it cannot, it goes on, since they may be
# there by other means. If the build then fails, `explain_failure` lists them.
not_installed=()
not_available=()
need() {
  local package missing=() available=()
  for package; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]} > 0)) || return 0
  if ! can_install; then
    not_installed+=("${missing[@]}")
    return
  fi
  # One unreachable source of packages fails the update, but need not fail the installation.
  apt_get update || true
  # Given one name that it does not know, apt would install nothing at all.
  for package in "${missing[@]}"; do
    if is_available "$package"; then available+=("$package"); else not_available+=("$package"); fi
  done
  ((${#available[@]} > 0)) || return 0
  echo "installing ${available[*]}" >&2
  apt_get install --no-install-recommends "${available[@]}" || not_installed+=("${available[@]}")
}

explain_failure() {
  {
    echo "The build failed."
    if ((${#not_installed[@]} > 0)); then
      echo "Install these Debian packages, or their equivalents on your system:"
      printf '  %s\n' "${not_installed[@]}"
    fi
    if ((${#not_available[@]} > 0)); then
      echo "This system's apt does not have these packages, which Debian 12 and Ubuntu 24.04 have:"
      printf '  %s\n' "${not_available[@]}"
    fi
    echo "If a library is missing or too old, take it from conda-forge, which needs no root."
    echo "\"Other systems\" in docs/install.md has the commands."
  } >&2
  exit 2
}

# configure FOLDER [CMAKE OPTION]...
configure() {
  local log
  # Make would build the library and the program one after the other. A tree that exists keeps its
  # generator.
  if has ninja; then local -x CMAKE_GENERATOR=Ninja; fi
  if ! log=$(cmake -S "$root" -B "$root/$1" -DCMAKE_UNITY_BUILD=ON "${@:2}" 2>&1 </dev/null); then
    printf '%s\n' "$log" >&2
    explain_failure
  fi
  # Our own notices, such as that the build goes without Highway.
  sed -n 's/^-- fillsquare: /fillsquare: /p' <<<"$log" >&2
}

# build FOLDER [TARGET]
build() {
  quietly cmake --build "$root/$1" --parallel "$cores" --target "${2:-all}" || explain_failure
}

# Sets $llvm to a version of clang that can parse libstdc++ 12, and installs that.
need_llvm() {
  has clang++-16 || [[ $(apt-cache policy clang-16 2>/dev/null) ]] || apt_get update || true
  for llvm in 16 19 18 17; do
    if has "clang++-$llvm" || is_available "clang-$llvm"; then break; fi
  done
  need "clang-$llvm" "clang-format-$llvm" "clang-tidy-$llvm" "libclang-rt-$llvm-dev"
}

# The tree that is linted, and tested under AddressSanitizer and UndefinedBehaviorSanitizer.
configure_clang() {
  need "${program_packages[@]}" "${test_packages[@]}" libm4ri-dev
  need_llvm
  configure build-clang -DCMAKE_CXX_COMPILER="clang++-$llvm" -DCMAKE_BUILD_TYPE=Sanitized \
    -DCMAKE_CXX_FLAGS_SANITIZED="-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all" \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DFILLSQUARE_WERROR=ON -DFILLSQUARE_BENCH=ON -DFILLSQUARE_FUZZ=ON
}
