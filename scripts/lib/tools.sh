# Sourced by the entry scripts: puts Deno and the .NET SDK on PATH, fetching what is missing into .tools.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
tools=$root/.tools
deno_version=2.9.6

export PATH=$tools/node_modules/deno:$tools/dotnet/lib/dotnet:$PATH
export DENO_TLS_CA_STORE=${DENO_TLS_CA_STORE:-system,mozilla}
export DENO_NO_UPDATE_CHECK=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1

# fetch_with <installer> <what is missing> <installer arguments...>
fetch_with() {
  if ! command -v "$1" >/dev/null; then
    echo "Cannot fetch $2: $1 is not installed. Install either one, then run this again." >&2
    exit 1
  fi
  echo "Fetching $2 into .tools" >&2
  "$1" "${@:3}" >&2
  hash -r
}

if [[ $(deno --version 2>/dev/null) != "deno ${deno_version%.*}."* ]]; then
  fetch_with npm "Deno $deno_version" install --prefix "$tools" --no-save --silent "deno@$deno_version"
fi
if ! grep -q '^10\.' <<<"$(dotnet --list-sdks 2>/dev/null)"; then
  fetch_with micromamba "the .NET 10 SDK" create --yes --quiet --prefix "$tools/dotnet" -c conda-forge 'dotnet-sdk=10'
fi

run_task() { exec deno task --quiet --config "$root/deno.json" "$@"; }
