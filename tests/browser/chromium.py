"""Starting the browser."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

FLAGS = (
    "--disable-gpu --disable-quic --no-first-run "
    "--disable-background-networking --disable-component-update --disable-sync"
)
PHONE = {
    "viewport": {"width": 360, "height": 740},
    "has_touch": True,
    "is_mobile": True,
    "device_scale_factor": 2 if os.environ.get("VATAGA_PICTURES") else 1,
}


@contextmanager
def chromium():
    first = os.environ.get("VATAGA_CHROMIUM", "chromium-headless-shell")  # Lighter than the whole.
    names = (first, "chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, names)), None)
        with playwright.chromium.launch(executable_path=path, args=FLAGS.split()) as browser:
            yield browser
