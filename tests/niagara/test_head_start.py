import pytest

import paddlestar


def test_a_head_start_is_one_gem_of_each_colour_from_the_nearest_sites():
    view = paddlestar.new_game("niagara", 3, settings={"head_start": [0, 2, 1]}).view()
    assert [each["gems"] for each in view["players"]] == [
        {},
        {"purple": 1, "white": 1},
        {"purple": 1},
    ]
    assert (view["sites"]["purple"], view["sites"]["white"]) == ({"purple": 5}, {"white": 6})


@pytest.mark.parametrize(
    ("settings", "code"),
    [({"gems_per_site": 1}, "head_start_gems"), ({"win_different": 2}, "head_start_wins")],
)
def test_it_is_refused_if_the_sites_lack_the_gems_or_it_has_won(settings, code):
    with pytest.raises(paddlestar.RulesError) as caught:
        paddlestar.new_game("niagara", 3, settings={"head_start": [0, 2, 1]} | settings)
    assert caught.value.code == code


def test_a_head_start_of_zeros_gives_nothing():
    view = paddlestar.new_game("niagara", 2, settings={"head_start": [0, 0]}).view()
    assert [each["gems"] for each in view["players"]] == [{}, {}]
