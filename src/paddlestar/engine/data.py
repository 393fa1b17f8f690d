"""Plain data, as it crosses the engine's border."""

from typing import Any

Json = dict[str, Any]
Settings = dict[str, Any]
