"""The usual run is kept short, for CI. `test --thorough` takes as long as it needs."""

import os

VARIABLE = "VATAGA_THOROUGH"


def sized(usual, thorough):
    return thorough if os.environ.get(VARIABLE) else usual
