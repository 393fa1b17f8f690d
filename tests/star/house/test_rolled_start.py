from star.positions import card, play

from paddlestar import new_game


def test_an_odd_first_roll_starts_in_cairo_and_an_even_one_in_tangier():
    game = new_game("star", 3, "classic", {"rolled_start": True})
    play(game, 3, 4, 3, 2, 6)
    assert [card(game, seat)["at"] for seat in range(3)] == ["cairo", "tangier", "cairo"]
