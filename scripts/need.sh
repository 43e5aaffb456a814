#!/bin/sh
# Install the named programs with the system's package manager, unless they are here already.
set -eu

is_here() {
    case $1 in
        redis) command -v redis-server && command -v redis-cli ;;
        postgresql) command -v initdb || ls /usr/lib/postgresql/*/bin/initdb ;;
        mariadb) command -v mariadbd || ls /usr/sbin/mariadbd ;;
        chromium) command -v chromium && command -v chromedriver ;;
        node) command -v node && command -v npm ;;
        spark) command -v java && ls /usr/share/java/postgresql.jar ;;
        *) false ;;
    esac >/dev/null 2>&1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. Have an administrator run: $*" >&2
        exit 1
    fi
}

for program in "$@"; do
    is_here "$program" && continue
    manager=$(basename "$(command -v apt-get || command -v dnf || command -v brew || echo none)")
    case $manager:$program in
        apt-get:redis) packages=redis-server ;;
        apt-get:postgresql) packages=postgresql ;;
        apt-get:mariadb | dnf:mariadb) packages=mariadb-server ;;
        brew:mariadb) packages=mariadb ;;
        apt-get:chromium) packages="chromium chromium-driver" ;;
        dnf:chromium) packages="chromium chromedriver" ;;
        apt-get:spark) packages="default-jre-headless libpostgresql-jdbc-java" ;;
        apt-get:node | dnf:node) packages="nodejs npm" ;;
        brew:node) packages=node ;;
        dnf:redis | brew:redis) packages=redis ;;
        dnf:postgresql) packages=postgresql-server ;;
        brew:postgresql) packages=postgresql ;;
        *) echo "Install $program, put it on the PATH and try again." >&2; exit 1 ;;
    esac
    echo "$program was not found, so $manager is installing $packages."
    case $manager in
        apt-get)
            as_root apt-get update -qq
            as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $packages ;;
        dnf) as_root dnf install -y $packages ;;
        brew) brew install $packages ;;
    esac
done
