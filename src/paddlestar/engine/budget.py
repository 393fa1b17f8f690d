"""Bounds, in bytes, on what is kept only because it is slow to work out again."""

from threading import RLock
from types import FunctionType
from typing import Final

from mypy_extensions import mypyc_attr

KB: Final = 1024
MB: Final = 1024 * KB


@mypyc_attr(allow_interpreted_subclasses=True)
class Cache:
    def forget(self) -> None:
        """Lets all go. Whoever is using the cache, in any thread, still gets the same answers."""
        raise NotImplementedError


class Budget:
    """Shared by caches of one kind. Past its bound, those that grew longest ago are emptied."""

    def __init__(self, most: int, most_alone: int = 0) -> None:
        self.most = most
        self.most_alone = max(most, most_alone)  # for a cache that has outlasted all the others
        self.used = 0
        self._sizes: dict[Cache, int] = {}
        self._lock = RLock()

    def charge(self, cache: Cache, size: int) -> None:
        """For what the cache is about to keep. Looking something up costs nothing here."""
        with self._lock:
            if cache in self._sizes:
                self._sizes[cache] = self._sizes.pop(cache)
            while self._sizes and self.used + size > self.most:
                oldest = next(iter(self._sizes))
                if oldest is cache and self.used + size <= self.most_alone:
                    break
                self.used -= self._sizes.pop(oldest)
                oldest.forget()
            self._sizes[cache] = self._sizes.get(cache, 0) + size
            self.used += size


def by_build(plain: int, compiled: int) -> int:
    """The size of something that is made of small objects, which compile to much less."""
    return plain if isinstance(Cache.forget, FunctionType) else compiled


# What the bots have worked out. A long study of one rule set, uncompiled, needs the larger bound.
JUDGES: Final = Budget(56 * MB, most_alone=128 * MB)
