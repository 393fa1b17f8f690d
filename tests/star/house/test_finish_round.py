from star.positions import money, pawn, play, star


def test_the_round_is_played_out_and_all_who_win_in_it_share():
    homeward = [pawn("suakin", has_star=True), "cairo", pawn("morocco", has_late_horseshoe=True)]
    game = star(*homeward, rules=["finish_round"])
    play(game, "fly cairo")
    assert (game.is_over, game.to_move()) == (False, (1,))
    play(game, "fly suakin", "end", "fly tangier")
    assert (game.is_over, list(game.winners)) == (True, [0, 2])


def test_a_line_says_once_why_the_game_goes_on():
    game, events = star(pawn("suakin", has_star=True), "cairo", "cairo", rules=["finish_round"]), []
    for seat, move in [(0, "fly cairo"), (1, "fly suakin"), (1, "end")]:
        game.play(seat, move, events)
    told = [event.to_json() for event in events if event.rule == "finish_round"]
    assert told == [{"kind": "last_round", "rule": "finish_round", "seats": [1, 2]}]


def test_a_winner_can_still_be_robbed():
    game = star(
        pawn("suakin", has_star=True, money=700), pawn("suakin", "bandit"), rules=["finish_round"]
    )
    play(game, "fly cairo", "fly cairo")
    assert money(game) == [200, 200]
