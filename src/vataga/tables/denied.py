"""What the site refuses of its own accord. The rules have `Refusal`."""

from django.utils.translation import gettext as _


class NotFound(Exception):
    """There is no such thing, or it is private: a stranger cannot tell which."""


class Expired(NotFound):
    """An invitation that is too old."""


class Denied(Exception):
    """This person may not do that."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code, self.message = code, message


class Conflict(Denied):
    """He could have, but the game has moved on."""


def stale() -> Conflict:
    return Conflict(
        "stale", _("The game has moved on since this was written. Look at it again, and send once more.")
    )
