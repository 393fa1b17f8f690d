"""How much the server takes from one visitor; docs/http.md states these."""

from typing import NamedTuple


class Rate(NamedTuple):
    burst: int
    per_minute: int


BODY_BYTES = 64_000
TABLE_BYTES = 1_000_000  # a new table may bring a record, once it has been read and made clean
UPLOADING_BYTES = 100_000_000  # of everybody's large bodies, held at once
BODY_SECONDS = 30.0
VALUES = 70_000  # commas and brackets; the longest game that a table takes has 60,000
SEATS = 100  # in a request; each game has its own, lower, limit
NESTING = 32
MESSAGE_BYTES = 4096
KEPT_ANSWERS = 2000  # to requests that may be sent again
KEPT_ANSWER_BYTES = 2000  # a longer answer is to a question, which does no harm twice

PING_SECONDS = 3.0
SILENT_SECONDS = 8.0  # without a pong, or without a first message

# For each address, once other machines can reach the server.
REQUESTS = Rate(burst=1000, per_minute=3000)
PAGE_FILES = Rate(burst=10_000, per_minute=15_000)  # a club shares an address, and each loads 120
NEW_TABLES = Rate(burst=60, per_minute=10)
REPLAYS = Rate(burst=60, per_minute=30)
RULES = Rate(burst=300, per_minute=300)  # new rules take milliseconds to work out
HINTS = Rate(burst=60, per_minute=30)
STUDIES = Rate(burst=10, per_minute=4)
CONNECTIONS = Rate(burst=200, per_minute=300)
OPEN_SOCKETS = 200

# Always.
WRONG_GUESSES = Rate(burst=10, per_minute=5)  # room codes and passwords, for each address
ALL_WRONG_CODES = Rate(burst=100, per_minute=60)
TALK = Rate(burst=10, per_minute=60)  # for each device
MESSAGES = Rate(burst=100, per_minute=600)  # for each socket
