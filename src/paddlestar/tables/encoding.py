"""JSON as it is sent. The standard library's encoder would take most of a move's time."""

import msgspec

to_json = msgspec.json.Encoder().encode
