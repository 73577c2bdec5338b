"""The wheel, beside the tests' own libraries. `python run.py drill install` fetches them afresh."""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from zipfile import ZipFile

from tests.installed import serves_and_plays
from tests.migrated import migrated

ROOT = Path(__file__).parents[1]


def test_the_wheel_holds_the_whole_package_and_serves_and_plays_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    (wheel,) = tmp_path.glob("*.whl")
    sources = (path for path in (ROOT / "src" / "vataga").rglob("*.*") if path.suffix != ".pyc")
    with ZipFile(wheel) as archive:
        assert {path.relative_to(ROOT / "src").as_posix() for path in sources} <= set(archive.namelist())
        assert sum(name.endswith("/LICENSE") and ".dist-info" in name for name in archive.namelist()) == 2

    venv.create(home := tmp_path / "env", symlinks=True)
    pip = [sys.executable, "-I", "-m", "pip", "--python", home / "bin" / "python"]
    subprocess.run([*pip, "install", "--no-index", "--no-deps", "--no-compile", wheel], check=True)
    (packages,) = home.glob("lib/*/site-packages")
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    migrated(tmp_path / "data")
    serves_and_plays(home, tmp_path)
