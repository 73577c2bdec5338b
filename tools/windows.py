"""Builds the zip for Windows, which needs no Python and no network: python run.py windows

It needs micromamba and git, and works on any system.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import vataga
from vataga.words.language import LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
ZIP = ROOT / "dist" / f"Vataga-{vataga.__version__}-windows.zip"
PYTHON = "3.13"
OURS = ("*.cmd", "run.py", "LICENSE", "README*.md", "deploy", "docs", "requirements/scale.txt", "src")
# Windows 10 has its own C library, and Vataga has no use for the rest.
UNUSED_PACKAGES = ("ca-certificates", "pip", "tk", "tzdata", "ucrt", "vcomp14")
# Explorer unpacks some fifty files a second, so their number matters more than their size.
UNUSED = (
    *("include", "libs", "Library", "Scripts", "Tools", "bin", "etc", "share", "conda-meta", "**/*.pdb"),
    *("DLLs/_tkinter.pyd", "DLLs/*test*", "**/__pycache__", "Lib/site-packages/bin"),
    *(f"Lib/{name}" for name in ("test", "idlelib", "tkinter", "turtledemo", "ensurepip", "venv")),
    *(f"Lib/site-packages/django/contrib/{name}" for name in ("admin/*/", "admindocs", "gis")),
)


def fetch_python(folder: Path) -> None:
    if not (micromamba := shutil.which("micromamba")):
        sys.exit("micromamba is needed, to fetch Python for Windows from conda-forge.")
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    subprocess.run([micromamba, "create", "-q", "-y", "-p", folder, *source, f"python={PYTHON}"], check=True)
    for record in (folder / "conda-meta").glob("*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        licences = Path(package["extracted_package_dir"], "info", "licenses")
        if package["name"] in UNUSED_PACKAGES:
            for file in package["files"]:
                (folder / file).unlink(missing_ok=True)
        elif licences.exists():
            shutil.copytree(licences, folder / "licences" / package["name"])
    for library in (folder / "Library" / "bin").glob("*.dll"):  # Only conda's own PATH finds them there.
        library.replace(folder / library.name)


def add_libraries(folder: Path) -> None:
    # uv, since pip would pick the libraries for this system, and leave out colorama.
    target = folder / "Lib" / "site-packages"
    command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--target", str(target)]
    command += [
        "--python-platform",
        "x86_64-pc-windows-msvc",
        "--python-version",
        PYTHON,
        "--link-mode",
        "copy",
    ]
    command += ["--require-hashes", "--only-binary", ":all:", "-r", str(ROOT / "requirements" / "site.txt")]
    subprocess.run(command, check=True)
    (target / "vataga.pth").write_text("../../../src\n", encoding="ascii")


def prune(folder: Path) -> None:
    catalogues = (folder / "Lib" / "site-packages").glob("**/locale/*/LC_MESSAGES")
    unused = [path for path in catalogues if path.parent.name not in LANGUAGES]
    for path in (*unused, *(path for pattern in UNUSED for path in folder.glob(pattern))):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def build() -> Path:
    listed = subprocess.run(
        ["git", "ls-files", "-z", *OURS], cwd=ROOT, capture_output=True, check=True
    ).stdout
    ZIP.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        fetch_python(python := Path(scratch, "python"))
        add_libraries(python)
        prune(python)
        with ZipFile(ZIP, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            for name in filter(None, listed.decode().split("\0")):
                archive.write(ROOT / name, f"Vataga/{name}")
            first_words = (ROOT / "tools" / "windows-readme.txt").read_text(encoding="utf-8")
            archive.writestr("Vataga/READ ME.txt", first_words.replace("\n", "\r\n").encode("utf-8-sig"))
            for path in sorted(filter(Path.is_file, python.rglob("*"))):
                archive.write(path, f"Vataga/{path.relative_to(scratch).as_posix()}")
    return ZIP


if __name__ == "__main__":
    print(f"{build()}: {ZIP.stat().st_size / 1e6:.0f} MB")
