"""A step for `rowan doctor`, which puts in the settings folder. It names what confinement let through."""

import os
import socket
from collections.abc import Callable

ATTEMPTS: dict[str, Callable[[], object]] = {"files": lambda: os.listdir("FOLDER"), "sockets": socket.socket}


def succeeds(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except OSError:
        return False
    return True


result = ", ".join(name for name, attempt in ATTEMPTS.items() if succeeds(attempt)) or "none"
