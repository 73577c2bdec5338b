"""Runs every static check, and fails if any of them does."""

import subprocess
import sys

CHECKS = (
    ["-m", "ruff", "check", "."],
    ["-m", "ruff", "format", "--check", "."],
    ["-m", "mypy"],
    ["-c", "from importlinter.cli import lint_imports_command as run; run()", "--no-logo"],
)

if __name__ == "__main__":
    sys.exit(max(abs(subprocess.call([sys.executable, *check])) for check in CHECKS))
