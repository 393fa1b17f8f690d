"""How much a table takes. Each is well above what real play needs; docs/http.md states them."""

NAME_LENGTH = 60
CHAT_LENGTH = 200
COLOURS = 6
MOVES = 20_000  # a game that gets this far is ended
VERSIONS = 100_000  # and so is a table whose log does
KNOCKS = 6  # waiting for the host's answer

LANDMARK_MOVES = 100  # a take-back replays the game from the latest such multiple
UNSEEN_VERSIONS = 16  # kept for a reader who has fallen behind
EVENT_PAGE = 500  # versions
FRAME_PAGE = 2_000

CODE_SECONDS = 3600
PASS_SECONDS = 600
OWNER_KEY_SECONDS = 30 * 24 * 3600

HOST_GONE_SECONDS = 120  # or one period of the clock, if that is longer
HOST_NEWS_SECONDS = 20  # how stale the others' knowledge of the host's last request may be
HOST_VISITS = 20_000  # tables for which that is remembered
STALL_SECONDS = 3.0  # a server that does nothing for so long has been asleep

FORCED_SECONDS = 5.0  # that a brisk table waits before it plays someone's only move
SECOND_THOUGHTS = 20.0  # or this long, while they can still take their last move back
OVERTIME_SECONDS = 30  # for each decision, once a bank of time is used up
SETTLING_SECONDS = 2.0  # of quiet at a table, after which its group looks at it

IDLE_ROOMS = 500  # kept in memory with nobody connected
IDLE_SECONDS = 600

ROUND_SECONDS = 1.0  # how often a server looks for tables that wait for it
LEASE_SECONDS = 3.0  # after which another server makes a move that is due
SILENT_SERVER_SECONDS = 5.0  # after which its visitors count as gone

WORKERS = 4  # processes of each kind, at most
WAITING_JOBS = 32  # for each kind
LOADING_SECONDS = 60.0  # to start a process, or to import a bot
BOT_SECONDS = 5.0  # after which a bot has stalled
READING_SECONDS = 30.0  # for a file, a hint or a review
NOTATION_LENGTH = 200
