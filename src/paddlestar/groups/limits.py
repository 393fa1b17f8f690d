"""How much a group takes; docs/groups.md states these."""

MEMBERS = 50
MEMBERS_EVER = 500
DEVICES = 12  # of one member; a new one replaces the one that has been unused longest
SEASONS = 100
RESULTS = 5000
OPEN_TABLES = 50
RULE_SETS = 50
NOTES = 200  # the latest are kept
FILE_BYTES = 50_000_000
RESULT_PAGE = 20
EVENING = 100  # tables that a new group takes in
SCORE = 1_000_000
ROUNDS = 10_000

SEEN_SECONDS = 3600  # how stale a device's time of last use may be
ROUND_SECONDS = 1.0  # how often a server looks for tables that wait for their group
AT_ONCE = 50  # tables that it attends to together
LOOK_AGAIN_SECONDS = 60.0  # at someone who has their turn on the screen, or after a fault
PUSH_SECONDS = 10.0  # for a push service to answer
PUSH_TRIES = 5
ALERT_SECONDS = 24 * 3600  # that a push service keeps an alert for a phone that is off
