"""Sets up a Star position in a line or two. Seat 0 is to move, and the seats play in order."""

import paddlestar
from paddlestar.games.star.house.special_abilities import SpecialAbilities
from paddlestar.games.star.maps.africa import AFRICA, SPACE
from paddlestar.games.star.space import as_bits

CHARACTERS = ["bandit", "sailor", "livingstone", "baron", "local", "tintti"]


def pawn(at, character=None, special=False, **belongings):
    """`special` has found a big gem, and has £1000 unless `money` is given."""
    belongings = {"money": 1000 if special else 300} | belongings
    return {"at": at, "character": character, "special": special, "belongings": belongings}


def star(*pawns, rules=(), settings=None, face_down=None):
    """The classic game with these house rules on. A lone pawn gets a rival in Cairo."""
    pawns = [pawn(each) if isinstance(each, str) else each for each in pawns]
    pawns += [pawn("cairo")] * (2 - len(pawns))
    rules = [*rules, *(CHARACTERS if any(each["character"] for each in pawns) else [])]
    rules += ["special_abilities"] if any(each["special"] for each in pawns) else []
    game = paddlestar.new_game(
        "star", len(pawns), "classic", dict.fromkeys(rules, True) | (settings or {})
    )
    faces = iter(range(6, 0, -1))
    while not game.order:
        play(game, next(faces) if game.is_chance else legal(game)[0])
    for player, each in zip(game.seats, pawns, strict=True):
        _place(game, player, each)
    if face_down is not None:
        game.face_down = as_bits(AFRICA.spaces(face_down))
    return game


def _place(game, player, pawn):
    character = pawn["character"] and game.book.rule(pawn["character"])
    player.answers = game.book.answers_for(character)
    player.space = player.start = SPACE[pawn["at"]]
    for name, value in pawn["belongings"].items():
        setattr(player, name, value)
    if pawn["special"]:
        game.book.need(SpecialAbilities).found_gem.write(game, player, 1)


def play(game, *moves):
    """Plays for whoever is to move, and gives the events. A number is a roll with that face."""
    events = []
    for move in moves:
        seat = None if game.is_chance else game.mover
        game.play(seat, _roll(game, move) if isinstance(move, int) else move, events)
    return [event.to_json() for event in events]


def _roll(game, face):
    return f"ran {(face - 0.4) / 6:.3f}" if game.settings["calculator_die"] else f"die {face}"


def pass_turn(game):
    """Ends the turn with nothing done, as no move can."""
    game.is_turn_over = True
    while game._goes_on():
        game.book.turns.pass_on(game)
    game._legal = None


def next_turn(game, times=1):
    """Goes on to seat 0's next turn."""
    for _ in range(times):
        pass_turn(game)
        while game.mover != 0:
            pass_turn(game)


def legal(game):
    return sorted(map(str, game.legal_moves(game.mover)))


def targets(game, verb="go"):
    return {move.split()[1] for move in legal(game) if move.startswith(f"{verb} ")}


def offer(game, move):
    return next(each for each in game.offers(game.mover) if each["move"] == move)


def card(game, seat=0):
    return game.view()["players"][seat]


def money(game):
    return [each["money"] for each in game.view()["players"]]


def skips(game):
    return [each["skip"] for each in game.view()["players"]]
