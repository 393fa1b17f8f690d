"""How a game ends."""

import pytest
from niagara.positions import canoes, choosing, idle_round, paddling, play

THREE_RED = "red red red"


@pytest.mark.parametrize(
    ("collection", "settings", "wins"),
    [
        (THREE_RED, {}, True),
        ("purple white yellow blue", {}, True),
        ("purple purple white white blue blue", {}, True),
        ("red red white white blue", {}, False),
        ("red", {"win_same": 2}, True),
        ("blue", {"win_different": 2}, True),
        ("blue red", {"win_any": 3}, True),
    ],
)
def test_four_alike_five_colours_or_seven_gems_win_at_once(collection, settings, wins):
    game = paddling(1, "1 red", gems=collection, **settings)
    play(game, "a dock")
    assert game.is_over == wins
    assert game.winners == ((0,) if wins else ())


@pytest.mark.parametrize(
    ("collection", "way"),
    [
        (THREE_RED, "same"),
        ("purple white yellow blue", "different"),
        ("purple purple white white blue blue", "any"),
    ],
)
def test_the_view_says_how_a_winner_has_won(collection, way):
    game = paddling(1, "1 red", gems=collection)
    play(game, "a dock")
    assert [each["goal"].get("won_by") for each in game.view()["players"]] == [way, None]


def test_with_the_round_finished_all_full_collections_share_the_win_before_the_flow():
    rivals = {"rival": ("1 blue", "dock"), "rival_gems": "blue blue blue"}
    game = paddling(1, "1 red", "7L", gems=THREE_RED, finish_round=True, **rivals)
    events = play(game, "a dock", "end")
    assert not game.is_over
    assert {"kind": "last_round", "rule": "last_turns", "seat": 0} in events
    play(game, "a dock", "end")
    assert game.winners == (0, 1)
    assert canoes(game) == ("dock", "7L")


def test_a_game_undecided_at_the_round_limit_has_no_winner():
    game = choosing(round_limit=2)
    idle_round(game)
    assert not game.is_over
    idle_round(game)
    assert (game.is_over, game.winners, game.view()["round"]) == (True, (), 2)


def test_the_view_says_how_near_each_player_is():
    assert choosing(gems="red red blue").view()["players"][0]["goal"] == {
        "to_go": 2,
        "same": {"has": 2, "needs": 4},
        "different": {"has": 2, "needs": 5},
        "any": {"has": 3, "needs": 7},
    }
