# What the install scripts share. To be sourced.

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

has() {
    PATH="$PATH:/usr/sbin:/usr/local/sbin" command -v "$1" >/dev/null
}

can_use_apt() {
    has apt-get && { [ "$(id -u)" = 0 ] || sudo -n true 2>/dev/null || { has sudo && [ -t 0 ]; }; }
}

# Debian starts a server as soon as it is installed, and again at every boot. Piepmatz starts its own.
apt_install() (
    policy=/usr/sbin/policy-rc.d
    if [ ! -e "$policy" ]; then
        trap 'as_root rm -f "$policy"' EXIT
        trap 'exit 1' INT TERM HUP
        printf '#!/bin/sh\nexit 101\n' | as_root tee "$policy" >/dev/null
        as_root chmod +x "$policy"
    fi
    before=$(enabled_services)
    # One broken source among many is no reason to give up.
    as_root apt-get update -qq || true
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends -o DPkg::Lock::Timeout=300 "$@" || exit
    for service in $(enabled_services); do
        echo "$before" | grep -qxF "$service" || as_root systemctl --quiet disable "$service" || true
    done
)

enabled_services() {
    if has systemctl; then ls /etc/systemd/system/multi-user.target.wants 2>/dev/null || true; fi
}
