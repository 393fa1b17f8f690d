"""A win that would be shared goes to the most valuable gems."""

from niagara.positions import choosing, paddling, play

import paddlestar
from paddlestar.games.shelf import find_box


def both_land(gems, rival_gems, **settings):
    """Each brings home one more of their first colour, in the same round."""
    own, other = (f"1 {names.split()[0]}" for names in (gems, rival_gems))
    rules = {"finish_round": True, "richest_wins": True} | settings
    game = paddling(1, own, rival=(other, "dock"), gems=gems, rival_gems=rival_gems, **rules)
    events = play(game, "a dock", "end", "a dock", "end")
    return game.winners, [each["value"] for each in events if each["kind"] == "gems_valued"]


def test_without_the_rule_the_win_is_shared():
    assert both_land("white white white", "red red red", richest_wins=False) == ((0, 1), [])


def test_a_gem_is_worth_more_the_nearer_its_site_is_to_the_fall():
    assert both_land("white white white", "red red red") == ((1,), [8, 20])


def test_the_whole_collection_counts():
    assert both_land("purple purple purple red", "white white white") == ((0,), [9, 8])


def test_equal_sums_still_share_the_win():
    assert both_land("purple purple purple blue", "white white white") == ((0, 1), [8, 8])


def test_dear_gems_count_for_nothing_without_a_winning_collection():
    assert both_land("purple purple purple", "red red") == ((0,), [])


def test_a_bot_pays_for_a_canoe_with_its_cheapest_gem():
    game = choosing("lost", "lost", gems="red yellow blue", richest_wins=True)
    paid = {str(paddlestar.new_bot("normal", seed).choose(game, 0)) for seed in range(10)}
    assert paid == {"buy yellow"}


def test_it_warns_when_the_first_home_wins_anyway():
    box, rule = find_box("niagara"), {"richest_wins": True}
    assert box.warnings(box.settle("swedish", rule)) == ["niagara.warning.no_shared_wins"]
    assert box.warnings(box.settle("publisher", rule)) == []
