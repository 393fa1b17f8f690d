"""JSON as it is sent. The standard library's encoder would take most of a server's time."""

import sys

if sys.platform == "emscripten":  # msgspec is written in C, and the browser's Python lacks it
    import json

    def to_json(data: object) -> bytes:
        return json.dumps(data, separators=(",", ":")).encode()

else:
    import msgspec

    to_json = msgspec.json.Encoder().encode
