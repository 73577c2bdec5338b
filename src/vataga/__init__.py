"""Vataga: role-playing games by post.

Only the names in `__all__` are public. Every submodule is private, and may change in any release.
"""

from vataga.gamefile.library import check, play

__all__ = ["__version__", "check", "play"]
__version__ = "0.1.0"
