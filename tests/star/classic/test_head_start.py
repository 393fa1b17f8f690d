import pytest

import paddlestar


def test_a_head_start_comes_on_top_of_the_start_money():
    game = paddlestar.new_game("star", 3, settings={"head_start": [0, 200, 0, 0]})
    assert (game.standings(), game.settings["head_start"]) == ([300, 500, 300], [0, 200])


@pytest.mark.parametrize(
    ("head_start", "code"),
    [([0, 0, 100], "no_such_seats"), ([-1], "out_of_range"), ([10_500], "small_bank")],
)
def test_it_needs_its_seat_and_a_bank_that_can_pay(head_start, code):
    with pytest.raises(paddlestar.RulesError) as caught:
        paddlestar.new_game("star", 2, settings={"head_start": head_start})
    assert caught.value.code == code
