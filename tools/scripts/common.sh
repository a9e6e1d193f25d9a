# shellcheck shell=bash
# What the set-up, test and lint scripts share. They run from the project's root.

export CMAKE_GENERATOR=Ninja
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

announce() {
    printf '\n== %s (at %d s)\n' "$1" "$SECONDS"
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "This needs root, and there is no sudo. As root, run: $*" >&2
        return 1
    fi
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
}

# install_packages JOB... installs what packages.txt lists for those jobs, if any is missing.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt-get here. tools/scripts/packages.txt lists what must be installed." >&2
        return
    fi
    local job package provides missing=()
    while read -r job package provides; do
        [[ -n $job && " $* " == *" $job "* ]] || continue
        is_installed "$package" || command -v "$provides" >/dev/null || missing+=("$package")
    done <tools/scripts/packages.txt
    ((${#missing[@]} > 0)) || return 0

    announce "Installing ${missing[*]}"
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 -o Acquire::Retries=3
        -o Dpkg::Use-Pty=0)
    # One source that is out of reach need not hold any of our packages.
    as_root "${apt[@]}" update || true
    as_root "${apt[@]}" install --yes --no-install-recommends "${missing[@]}"
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
    cmake -S . -B "$1" --log-level=WARNING "${@:2}"
}

# build FOLDER [TARGET...]
build() {
    cmake --build "$1" --parallel "$jobs" --target "${2:-all}" "${@:3}"
}
