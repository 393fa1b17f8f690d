"""How much a table takes. Each is well above what real play needs; docs/http.md states them."""

NAME_LENGTH = 60
CHAT_LENGTH = 200
COLOURS = 6
MOVES = 20_000  # a game that gets this far is ended
VERSIONS = 100_000  # and so is a table whose log does
KNOCKS = 6  # waiting for the host's answer

UNSEEN_VERSIONS = 16  # kept for a reader who has fallen behind
EVENT_PAGE = 500  # versions
FRAME_PAGE = 2_000

CODE_SECONDS = 3600
PASS_SECONDS = 600
OWNER_KEY_SECONDS = 30 * 24 * 3600

IDLE_ROOMS = 500  # kept in memory with nobody connected
IDLE_SECONDS = 600
