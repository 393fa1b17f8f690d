"""When a rule changes a number, an event names that rule."""

import pytest
from star.positions import pawn, play, star


@pytest.mark.parametrize(
    ("player", "rule", "moves", "change"),
    [
        (pawn("cairo", has_star=True), "heavy_star", ["roll", 3], ("roll", 3, 2)),
        (pawn("cairo", horseshoes=4), "mounts", ["roll", 3], ("roll", 3, 4)),
        (pawn("cairo", "sailor"), "sailor", ["sail", 1, "go cairo~suakin.3"], ("steps", 1, 3)),
        (pawn("egypt", "local"), "local", ["buy", "token ruby"], ("gem", 1000, 700)),
        (pawn("egypt", "tintti"), "tintti", ["buy", "token robber"], ("loss", 200, 100)),
        (pawn("egypt", money=5100), "rockefeller", ["buy", "token robber"], ("loss", 5000, 3000)),
    ],
)
def test_the_rule_is_named(player, rule, moves, change):
    events = play(star(player, rules=[rule]), *moves)
    [adjusted] = [event for event in events if event["kind"] == "adjusted"]
    assert adjusted["rule"] == rule
    assert (adjusted["what"], adjusted["was"], adjusted["now"]) == change
