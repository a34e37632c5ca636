"""The line of JSON that a confined script reads, and the one it answers with."""

import json
import os
import sys
from collections.abc import Callable
from typing import Any

Message = dict[str, Any]


class RefusalError(Exception):
    """A failure whose text is ready for the user or the model."""


def serve(handle: Callable[[Message], Message]) -> None:
    """Answer one request, then end without running anything that the code left behind."""
    # Whatever the code or a library prints must not land in the reply.
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    line = sys.stdin.readline()
    if line:
        try:
            reply = handle(json.loads(line))
        except RefusalError as refusal:
            reply = {"error": str(refusal)}
        text = json.dumps(reply, ensure_ascii=False)
        replies.write(text.encode(errors="replace").decode() + "\n")
        replies.flush()
    os._exit(0)
