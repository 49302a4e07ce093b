"""Printing to a terminal, a pipe or a file, any of which may stop taking it."""

import errno
import os
import sys

from .errors import explain_os_errors

CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # the second is how Windows says it


def print_now(text: str, *, end: str = "\n") -> None:
    """A reader that has left, as in `gmkit replay LOG | head`, is no fault. A full disk is refused in words."""
    with explain_os_errors("Could not write the output"):
        try:
            print(text, end=end, flush=True)
        except OSError as error:
            # Python would try the rest again as it exits, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if error.errno not in CLOSED_PIPE:
                raise
