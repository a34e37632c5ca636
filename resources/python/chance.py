"""Tells whether a step drew random numbers, however deep inside a library."""

import os
import pickle
import random
import traceback

import numpy as np


def generator_states() -> bytes:
    return pickle.dumps((random.getstate(), np.random.get_state()))


class Chance:
    """Watches the shared generators, and the system's entropy from which any new one is seeded."""

    def __init__(self) -> None:
        self.before = generator_states()
        self.drew_entropy = False
        urandom = os.urandom

        def watched(size: int) -> bytes:
            # Some libraries seed a generator as they are imported, whether or not it is then used.
            importing = any(
                "importlib" in frame.f_code.co_filename for frame, _ in traceback.walk_stack(None)
            )
            self.drew_entropy = self.drew_entropy or not importing
            return urandom(size)

        vars(os)["urandom"] = vars(random)["_urandom"] = watched

    def was_used(self) -> bool:
        return self.drew_entropy or generator_states() != self.before
