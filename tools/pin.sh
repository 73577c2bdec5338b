#!/usr/bin/env bash
# Rewrites requirements/ from pyproject.toml. Needs uv; its flags, such as --upgrade, go to `uv lock`.
set -euo pipefail
cd "$(dirname "$0")/.."
uv lock "$@"
pin() {
  local name=$1
  shift
  uv export --quiet --frozen --no-header --no-emit-project --no-annotate --extra telegram "$@" -o "requirements/$name.txt"
}
pin site
pin scale --extra scale
pin test --extra scale --group test
pin lint --extra scale --group test --group lint
pin drill --extra scale --group test --group drill
