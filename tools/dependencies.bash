# shellcheck shell=bash
# The functions with which ./run installs what is missing. Standard output belongs to the program that ./run starts, so
# they write to standard error.

# For what Debian does not have.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/crawlwright-tools
required_gcc=16
required_cmake=4.4

install_packages() {
    # Elsewhere than on Debian and its derivatives, CMake names what is missing.
    command -v dpkg-query >/dev/null || return 0
    local package missing=() sudo=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}"
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
} >&2

# install_from_pypi NAME REQUIREMENT... fills the virtual environment $tools/NAME.
install_from_pypi() {
    local environment=$tools/$1
    [[ $(cat "$environment/requirements" 2>/dev/null) != "${*:2}" ]] || return 0
    echo "Installing in $environment: ${*:2}"
    install_packages python3-venv ca-certificates
    /usr/bin/python3 -m venv --clear "$environment"
    "$environment/bin/pip" install --quiet "${@:2}"
    echo "${*:2}" >"$environment/requirements"
} >&2

# install_from_conda_forge NAME SPECIFICATION... fills the environment $tools/NAME.
install_from_conda_forge() {
    echo "Installing in $tools/$1: ${*:2}"
    micromamba create -q -y -p "$tools/$1" --override-channels -c conda-forge "${@:2}"
} >&2

# is_at_least MINIMUM VERSION
is_at_least() {
    [[ -n $2 ]] && printf '%s\n' "$1" "$2" | sort --version-sort --check=quiet
}

get_gcc_version() {
    "$1" -dumpfullversion 2>/dev/null || true
}

get_cmake_version() {
    cmake --version 2>/dev/null | sed -n 's/^cmake version //p' || true
}

install_gcc() {
    if ! command -v micromamba >/dev/null; then
        cat <<END
Crawlwright needs GCC $required_gcc or later, but g++ is $(get_gcc_version g++ | grep . || echo missing). Do one of these, and run this command again:
  - Install micromamba (https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html).
    This script then installs GCC $required_gcc from conda-forge in $tools.
  - If your distribution has GCC $required_gcc, install it: sudo apt install g++-$required_gcc
  - If you have it elsewhere, name it: export CXX=/path/to/g++
END
        exit 1
    fi
    install_from_conda_forge gcc "gxx_impl_linux-64=$required_gcc"
    # It must find the system's headers and libraries, not those of conda-forge's sysroot.
    printf '#!/bin/sh\nexec %q --sysroot=/ "$@"\n' "$tools/gcc/bin/x86_64-conda-linux-gnu-g++" | install /dev/stdin "$1"
} >&2

# Exports CXX, and puts a recent enough CMake on the PATH.
select_toolchain() {
    local candidate cached_gcc=$tools/gcc/g++
    for candidate in "${CXX:-g++}" "g++-$required_gcc" "$cached_gcc"; do
        CXX=$(command -v "$candidate") || continue
        is_at_least "$required_gcc" "$(get_gcc_version "$CXX")" && break
        CXX=
    done
    if [[ -z $CXX ]]; then
        CXX=$cached_gcc
        install_gcc "$CXX"
    fi
    export CXX
    if ! is_at_least "$required_cmake" "$(get_cmake_version)"; then
        install_from_pypi cmake "cmake~=$required_cmake"
        PATH=$tools/cmake/bin:$PATH
    fi
}

# Prints the flag with which Clang reads the C++ headers of $CXX.
get_clang_gcc_flag() {
    echo "--gcc-install-dir=$(dirname "$(realpath "$("$CXX" -print-libgcc-file-name)")")"
}

install_test_tools() {
    install_from_pypi warcio warcio==1.8.2
    if [[ -x $tools/solr/bin/solr ]]; then
        return
    elif command -v micromamba >/dev/null; then
        install_from_conda_forge solr apache-solr=10 openjdk=21
    else
        echo "Solr is installed with micromamba, which is missing. SolrTest cannot run."
    fi
} >&2
