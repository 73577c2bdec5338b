"""Checks that are too slow for every run of the tests: python run.py drill NAME"""

import argparse
import importlib

DRILLS = ("kills", "hosts", "limits", "api", "mutants", "upgrade", "install", "windows", "server")

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python run.py drill")
    parser.add_argument("name", choices=DRILLS)
    parser.add_argument(
        "only", nargs="*", help="only these files of mutants, cases of limits, or games of api"
    )
    given = parser.parse_args()
    if given.only and given.name not in ("mutants", "limits", "api"):
        parser.error(f"{given.name} takes no arguments")
    importlib.import_module(f"tests.drills.{given.name}").main(*given.only)
