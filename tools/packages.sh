# shellcheck shell=bash
# Installs the Debian or Ubuntu packages that a script lacks. Source this file, then call:
#   require_packages "${BUILD_PACKAGES[@]}" "${WINDOWS_PACKAGES[@]}" "${WINE_PACKAGES[@]}"

# shellcheck disable=SC2034 # read by the scripts that source this file
{
    BUILD_PACKAGES=(cmake ninja-build gcc libc6-dev libcmocka-dev zlib1g-dev libuchardet-dev libsqlite3-dev gettext libsimde-dev)
    SQLITE_SOURCE_PACKAGES=(dpkg-dev make tcl)
    WIN32_PACKAGES=(gcc-mingw-w64-i686-win32 libz-mingw-w64-dev)
    WINDOWS_PACKAGES=("${WIN32_PACKAGES[@]}" gcc-mingw-w64-x86-64-win32 "${SQLITE_SOURCE_PACKAGES[@]}")
    WINE_PACKAGES=(wine wine32:i386 wine64)
    PACKING_PACKAGES=(dpkg-dev file jq po4a zip)
    PAGE_PACKAGES=(emscripten)
    # Node may be one that the user has installed, with an npm of its own.
    command -v npm >/dev/null || PAGE_PACKAGES+=(npm)
}

package_lists_are_fresh=false

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. Run this as root, then try again: $*" >&2
        exit 1
    fi
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

refresh_package_lists() {
    if ! $package_lists_are_fresh; then
        # One unreachable source fails the update, though the others may have all that we need.
        as_root apt-get update -qq || echo "Going on with the package lists that there are." >&2
        package_lists_are_fresh=true
    fi
}

# Succeeds if the package is installed or the distribution offers it.
is_available() {
    command -v dpkg-query >/dev/null || return 1
    is_installed "$1" && return
    # A fresh container has no package lists at all.
    [[ -n $(apt-get indextargets) ]] || refresh_package_lists
    [[ $(LC_ALL=C apt-cache policy "$1") == *"Candidate: "[0-9]* ]]
}

apt_install() {
    refresh_package_lists
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=300 -o Dpkg::Use-Pty=0 "$@" >&2
}

require_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu. Assuming that it has the equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing missing packages: ${missing[*]}" >&2
    if [[ ${missing[*]} == *:i386* && $(dpkg --print-foreign-architectures) != *i386* ]]; then
        echo "Adding the i386 architecture, which 32-bit Wine needs" >&2
        as_root dpkg --add-architecture i386
        package_lists_are_fresh=false
    fi
    apt_install "${missing[@]}"
}

# Playwright cannot drive Firefox 140. Debian 12 has a later one among its security updates, which
# every installer enables but a bare system lacks.
require_recent_firefox() {
    local least=141 candidate installed release mirror
    is_available firefox-esr || return 0
    candidate=$(LC_ALL=C apt-cache policy firefox-esr | sed -n 's/^ *Candidate: //p')
    if dpkg --compare-versions "$candidate" lt "$least"; then
        # shellcheck disable=SC2016 # apt's own fields
        read -r release mirror < <(apt-get indextargets --format '$(CODENAME) $(REPO_URI)' 'Label: Debian')
        echo "Adding Debian's security updates, which have a Firefox that the tests can drive" >&2
        echo "deb ${mirror%/}-security $release-security main" |
            as_root tee /etc/apt/sources.list.d/security-updates.list >/dev/null
        package_lists_are_fresh=false
    fi
    installed=$(dpkg-query --show --showformat='${Version}' firefox-esr 2>/dev/null) || true
    if dpkg --compare-versions "$installed" lt "$least"; then
        echo "Installing a recent firefox-esr" >&2
        apt_install firefox-esr
    fi
}
