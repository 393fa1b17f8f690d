import pytest
from star.positions import (
    card,
    legal,
    pawn,
    play,
    skips,
    star,
    targets,
)


def test_a_turn_is_one_main_move_and_never_ends_by_itself():
    game = star("cairo")
    play(game, "roll", 1, "go cairo.egypt.1")
    assert (game.to_move(), legal(game)) == ((0,), ["end"])


def test_a_lost_turn_has_no_move_at_all():
    game = star("cairo", pawn("cairo", skip=2))
    play(game, "fly suakin", "end")
    assert (game.to_move(), skips(game), game.view()["round"]) == ((0,), [0, 1], 2)


@pytest.mark.parametrize(("add_up", "skip"), [(False, 3), (True, 5)])
def test_lost_turns_do_not_add_up_unless_the_table_says_so(add_up, skip):
    game = star(pawn("slave-coast", skip=2), settings={"lost_turns_add_up": add_up})
    play(game, "buy", "token blank")
    assert card(game)["skip"] == skip


def test_a_flight_costs_300():
    game = star("cairo")
    play(game, "fly suakin")
    assert (card(game)["at"], card(game)["money"]) == ("suakin", 0)
    assert not targets(star(pawn("cairo", money=200)), "fly")


def test_stay_is_legal_only_when_nothing_else_is():
    stranded = star(pawn("st-helena", money=0), settings={"deck_passage": False}, face_down=[])
    assert legal(stranded) == ["stay"]
    assert "stay" not in legal(star("cairo"))


def test_a_game_with_no_winner_ends_at_the_round_limit():
    game = star("cairo", settings={"round_limit": 1})
    play(game, "fly suakin", "end", "fly suakin", "end")
    assert (game.is_over, list(game.winners), game.view()["round"]) == (True, [], 1)


def test_a_move_can_be_taken_back_but_not_past_a_roll_or_the_end_of_the_turn():
    game = star("cairo", pawn("cairo", skip=1))
    play(game, "roll", 1)
    assert game.retractable(0) is None
    play(game, "go cairo.egypt.1")
    assert (game.retractable(0), game.retractable(1)) == (0, None)
    play(game, "end")
    assert (game.to_move(), game.retractable(0)) == ((0,), None)


def test_in_a_rematch_the_poorest_pick_first_and_the_winner_last():
    game = star(pawn("suakin", has_star=True), pawn("egypt", money=900), "sahara", "tunis")
    play(game, "fly cairo")
    assert game.rematch_settings()["pick_order"] == [2, 3, 1, 0]


def test_the_richest_share_the_title_of_aimo_massinen_and_need_not_win():
    game = star(pawn("suakin", has_star=True), pawn("egypt", money=900), pawn("tunis", money=900))
    play(game, "fly cairo")
    assert (game.view()["richest"], list(game.winners)) == ([1, 2], [0])
