from star.positions import legal, pawn, play, star, targets


def test_a_student_sails_toward_the_canary_islands_for_nothing_but_nowhere_else():
    game = star(pawn("tangier", money=0), settings={"astronomy_students.seats": [0]})
    play(game, "sail", 3)
    assert targets(game) == {"canary-islands"}


def test_the_others_pay():
    game = star(pawn("tangier", money=0), settings={"astronomy_students.seats": [1]})
    assert "sail" not in legal(game)
