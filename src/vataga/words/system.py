"""Why the system refused a file. Python gives its reasons only in English."""

import errno

from vataga.words.language import later

_CAUSES = {
    errno.ENOENT: later("there is no such file or folder"),
    errno.EACCES: later("access to it is denied"),
    errno.EPERM: later("access to it is denied"),
    errno.EROFS: later("the disk is read-only"),
    errno.ENOSPC: later("the disk is full"),
    errno.EDQUOT: later("the disk is full"),
    errno.ENOTDIR: later("a file stands where a folder should"),
    errno.EEXIST: later("a file stands where a folder should"),
    errno.EISDIR: later("a folder stands where a file should"),
}


def cause_of(error: OSError) -> str:
    """A text of the catalogue, to be said later."""
    own = (error.strerror or str(error)).replace("{", "{{").replace("}", "}}")
    return _CAUSES.get(error.errno or 0, own)
