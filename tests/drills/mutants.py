"""Breaks the rules in every small way that mutmut knows, and counts those that the rules' tests notice.

It is set up in pyproject.toml, and goes on where it stopped. `mutmut browse` shows the survivors.
"""

import os
import subprocess
import sys
from pathlib import Path


def main():
    mutmut = Path(sys.executable).with_name("mutmut")
    env = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}  # It has its own copy.
    subprocess.run([mutmut, "run"], env=env, check=True)
