"""The usual run fits into CI's ten minutes on a slow machine. `test --thorough` takes as long as it needs."""

import os

VARIABLE = "VATAGA_THOROUGH"


def sized(usual, thorough):
    return thorough if os.environ.get(VARIABLE) else usual
