"""Installs Vataga as a programmer would: from a wheel, and from the last commit by a git URL."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.installed import serves_and_plays

ROOT = Path(__file__).parents[2]


def main():
    with tempfile.TemporaryDirectory() as folder:
        pip = [sys.executable, "-I", "-m", "pip", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "wheel", "--no-deps", "-w", folder, ROOT], check=True)
        (wheel,) = Path(folder).glob("*.whl")
        for name, source in (("a wheel", wheel), ("a git URL", f"git+{ROOT.as_uri()}")):
            home = Path(folder, name)
            subprocess.run([sys.executable, "-m", "venv", "--without-pip", home / "env"], check=True)
            subprocess.run([*pip, "--python", home / "env", "install", source], check=True)
            serves_and_plays(home / "env", home)
            print(f"From {name}, it serves and plays.", flush=True)
