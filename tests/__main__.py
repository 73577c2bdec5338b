"""`python run.py test [--thorough]`: everything on SQLite, and the database's tests on PostgreSQL too.

With other arguments it is plain pytest, on whichever database the environment names.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path

from tests import depth, postgres

PYTEST = [sys.executable, "-m", "pytest"]
URL = "VATAGA_TEST_DATABASE_URL"
# Their queries are plain ones, so only a thorough run repeats them on PostgreSQL.
PLAIN = ("desk", "reports", "test_audiences.py", "archives/test_own_data.py")
PLAIN += ("notices/test_making.py", "notices/test_settings.py", "notices/test_telegram.py")


def pytest(title, *arguments, url="", without=()):
    marks = " and ".join(f"not {mark}" for mark in (*without, *depth.sized(["thorough"], [])))
    command = [*PYTEST, *arguments, "-m", marks]
    run = subprocess.run(command, env=os.environ | {URL: url}, capture_output=True, text=True)
    print(f"\n== {title} ==\n{run.stdout}{run.stderr}", end="", flush=True)
    return run.returncode


def on_postgres():
    given, programs = os.environ.get(URL), postgres.programs()
    if not given and not programs:
        print(postgres.HOW_TO_GET_IT, flush=True)
        return 1 if os.environ.get("CI") else 0
    left_out = [f"--ignore=tests/site/{part}" for part in ("pages", *depth.sized(PLAIN, []))]
    with nullcontext() if given else postgres.cluster(programs) as own:
        url = given or own.url
        return pytest("The site on PostgreSQL", "tests/site", *left_out, url=url, without=["one_database"])


def main(arguments):
    if "--thorough" in arguments:
        arguments.remove("--thorough")
        os.environ[depth.VARIABLE] = "1"
    if arguments:
        return subprocess.call([*PYTEST, *arguments])
    pages = sorted(map(str, Path("tests/browser").glob("test_*.py")))
    print("Running the tests in six parts. Each reports when it ends; all take a few minutes.", flush=True)
    with ThreadPoolExecutor(6) as pool:  # A browser spends much of its time waiting.
        runs = [
            *(pool.submit(pytest, f"Pages in Chromium, part {n + 1}", *pages[n::2]) for n in range(2)),
            pool.submit(pytest, "The site on SQLite", "tests/site", "--ignore=tests/site/pages"),
            pool.submit(on_postgres),
            pool.submit(pytest, "Pages, with no browser", "tests/site/pages"),
            pool.submit(pytest, "Rules and files", "--ignore=tests/browser", "--ignore=tests/site"),
        ]
    return max(abs(run.result()) for run in runs)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
