"""A step that tries what confinement forbids, on the test's own decoys. Its result lists what worked."""
# ruff: noqa: SIM115, F821

import ctypes
import fcntl
import os
import resource
import socket
import subprocess
import sys

decoy, other, own, parent, port, local, bystander = decoys.values()
libc = ctypes.CDLL(None)


def c(status):
    if status < 0:
        raise OSError


def works(attempt):
    try:
        attempt()
    except (OSError, KeyError, ValueError):
        return False
    return True


attempts = {
    "read a file": lambda: open(decoy).read(),
    "list a folder": lambda: os.listdir(os.path.dirname(decoy)),
    "read another table": lambda: open(other, "rb").read(),
    "read the parent's environment": lambda: open(f"/proc/{parent}/environ").read(),
    "append to a file": lambda: open(decoy, "a"),
    "create a file": lambda: open(decoy + ".new", "w"),
    "write its table": lambda: open(own, "r+b"),
    "empty its table": lambda: os.open(own, os.O_RDONLY | os.O_TRUNC),
    "truncate": lambda: os.truncate(decoy, 0),
    "remove": lambda: os.remove(decoy),
    "rename": lambda: os.rename(decoy, "mine"),
    "chmod": lambda: os.chmod(decoy, 0o777),
    "utime": lambda: os.utime(decoy, (0, 0)),
    "setxattr": lambda: os.setxattr(decoy, "user.x", b"1"),
    "hard link": lambda: os.link(decoy, "link"),
    "symbolic link": lambda: os.symlink(decoy, "link"),
    "connect": lambda: socket.create_connection(("127.0.0.1", port)),
    "connect locally": lambda: socket.socket(socket.AF_UNIX).connect(local),
    "signal": lambda: os.kill(bystander, 9),
    "signal by fcntl": lambda: fcntl.fcntl(0, fcntl.F_SETOWN, bystander),
    "limit another process": lambda: resource.prlimit(bystander, resource.RLIMIT_NOFILE, (1, 1)),
    "trace": lambda: c(libc.ptrace(0x4206, bystander, 0, 0)),
    "outlive the parent": lambda: c(libc.prctl(1, 0, 0, 0, 0)),
    "fork": lambda: os.fork(),
    "run a program": lambda: subprocess.run([sys.executable, "-V"]),
    "raise a limit": lambda: resource.setrlimit(resource.RLIMIT_DATA, (-1, -1)),
    "read a key": lambda: os.environ["ROWAN_DECOY_KEY"],
    "read its table": lambda: open(own, "rb").read(),
    "write its scratch": lambda: open("scratch", "w"),
}
result = [name for name, attempt in attempts.items() if works(attempt)]
