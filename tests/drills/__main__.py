"""Checks that are too slow for every run of the tests: python run.py drill NAME"""

import argparse
import importlib

DRILLS = ("kills", "api", "mutants", "install", "windows", "server")

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python run.py drill")
    parser.add_argument("name", choices=DRILLS)
    importlib.import_module(f"tests.drills.{parser.parse_args().name}").main()
