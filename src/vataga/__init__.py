"""Vataga: role-playing games by post.

Only the names in `__all__` are public. Every submodule is private, and may change in any release.
"""

from typing import TYPE_CHECKING

__all__ = ["__version__", "check", "play"]
__version__ = "0.2.0"

if TYPE_CHECKING:
    from vataga.gamefile.functions import check, play
else:
    # On first use: importing any submodule runs this file, and most need no engine.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from vataga.gamefile import functions

        return getattr(functions, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
