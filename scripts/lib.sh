# Shared by the scripts in this folder. Source it; do not run it.
# shellcheck shell=bash

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

apt_install() {
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

built_binary() {
  realpath "${DESPACHO_BINARY:-${CARGO_TARGET_DIR:-target}/debug/despacho}"
}

# Builds the first release under the cache, unless it is there, and prints the path of its binary.
first_release() {
  local folder=${XDG_CACHE_HOME:-$HOME/.cache}/despacho-first-release
  if [ ! -x "$folder/target/debug/despacho" ]; then
    mkdir -p "$folder" && git archive f1fe128 | tar -x -C "$folder" &&
      (cd "$folder" && CARGO_TARGET_DIR=target CARGO_PROFILE_DEV_DEBUG=false cargo build --locked >&2) || return
  fi
  echo "$folder/target/debug/despacho"
}

PYTHON_TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/despacho-python

python_tools() {
  python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv
  [ -x "$PYTHON_TOOLS/bin/pip" ] || python3 -m venv --clear "$PYTHON_TOOLS"
  "$PYTHON_TOOLS/bin/pip" install --quiet --disable-pip-version-check -r tests/tools/requirements.txt
}

# Runs a command in a network namespace that has only loopback.
isolated() {
  command -v ip >/dev/null || apt_install iproute2
  local as_user=()
  [ "$(id -u)" = 0 ] || as_user=(--map-root-user)
  unshare --net "${as_user[@]}" sh -c 'ip link set lo up && exec "$@"' - "$@"
}

# Installs a conda-forge package under the cache, unless it is there, and prints the folder of its programs. A second
# argument chooses among its builds.
conda_programs() {
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/despacho-$1
  command -v micromamba >/dev/null || { echo "$1 comes from conda-forge: install micromamba" >&2; return 1; }
  [ -d "$prefix/bin" ] || micromamba create -y -q -p "$prefix" -c conda-forge "${2:-$1}" >&2
  echo "$prefix/bin"
}

NODE_TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/despacho-node

node_tools() {
  command -v npm >/dev/null || apt_install npm
  mkdir -p "$NODE_TOOLS"
  cp tests/tools/package.json "$NODE_TOOLS"
  npm install --prefix "$NODE_TOOLS" --silent --no-audit --no-fund
}

# Prints the folder of PostgreSQL's programs.
postgres_programs() {
  compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || apt_install postgresql >&2
  find /usr/lib/postgresql -name initdb -printf '%h\n' | sort -V | tail -n 1
}

# Starts a throwaway PostgreSQL with these settings, until the script ends, and sets POSTGRES_URL.
start_postgres() {
  local port=${POSTGRES_PORT:-25432}
  postgres_programs=$(postgres_programs)
  postgres_folder=$(mktemp -d)
  # It refuses to run as root.
  as_owner=()
  if [ "$(id -u)" = 0 ]; then
    chown postgres "$postgres_folder"
    as_owner=(runuser -u postgres --)
  fi
  trap 'postgres pg_ctl stop -m immediate >/dev/null || true; rm -rf "$postgres_folder"' EXIT
  postgres initdb --auth=trust --username=despacho --encoding=UTF8 --locale=C.UTF-8 --no-sync >/dev/null
  postgres pg_ctl start --wait --log="$postgres_folder/log" \
    -o "-c listen_addresses=127.0.0.1 -p $port -k $postgres_folder $*" >/dev/null ||
    { cat "$postgres_folder/log"; return 1; }
  export POSTGRES_URL="postgres://despacho@127.0.0.1:$port"
}

postgres() {
  (cd "$postgres_folder" && "${as_owner[@]}" "$postgres_programs/$1" -D "$postgres_folder/data" "${@:2}")
}

# Runs Python with only loopback up, and gives it this binary, that of the first release, and PostgreSQL's programs.
python_beside_first_release() {
  local first programs
  first=${FIRST_BINARY:-$(first_release)}
  programs=$(postgres_programs)
  python_tools
  command -v ip >/dev/null || apt_install iproute2
  as_root unshare --net sh -c 'ip link set lo up && exec "$@"' - env DESPACHO_BINARY="$1" FIRST_BINARY="$first" \
    POSTGRES_PROGRAMS="$programs" "$PYTHON_TOOLS/bin/python" -B "${@:2}"
}
