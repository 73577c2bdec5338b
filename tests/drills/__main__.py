"""Checks that are too slow for every run of the tests: python run.py drill NAME"""

import argparse
import importlib

DRILLS = ("kills", "api", "mutants", "install", "windows", "server")

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python run.py drill")
    parser.add_argument("name", choices=DRILLS)
    parser.add_argument("files", nargs="*", metavar="FILE", help="for mutants: only these files")
    given = parser.parse_args()
    if given.files and given.name != "mutants":
        parser.error(f"{given.name} takes no files")
    importlib.import_module(f"tests.drills.{given.name}").main(*given.files)
