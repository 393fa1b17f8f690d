"""What holds at every step of every game, under any rules and with any number of players."""

import copy
import json
import pickle
from collections import Counter
from random import Random

import hypothesis
import pytest
from hypothesis import strategies as st
from samples import home_made_rules

import paddlestar
from paddlestar.bots import bot_names
from paddlestar.games.shelf import find_box, game_names

MOST_STEPS = 160
MOST_POUNDS = 3000  # dearer than this, and a thing is simply never bought

every_game = pytest.mark.parametrize("name", game_names())


def at_random_tables(count):
    """The tests share a seed, and so the tables that a rule set builds. A failure is not shrunk."""
    options = hypothesis.settings(
        max_examples=count,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    return lambda test: hypothesis.seed(1)(options(hypothesis.given(data=st.data())(test)))


def changes_to(box):
    """Any set of switches and of home-made rules, and a few other settings, in any order."""
    switches, numbers = {}, []
    for key, each in box.settings.items():
        if each.kind == "switch":
            switches[key] = st.booleans()
        elif each.kind in ("number", "pounds"):
            values = st.integers(each.low, min(each.high, MOST_POUNDS))
            numbers.append(st.tuples(st.just(key), values))
        elif each.kind == "place":
            numbers.append(st.tuples(st.just(key), st.sampled_from(each.choices)))
        elif each.kind in ("seat_pounds", "seat_numbers"):
            amounts = st.lists(st.integers(0, min(each.high, MOST_POUNDS)), max_size=2)
            numbers.append(st.tuples(st.just(key), amounts))
        elif each.kind == "custom":
            switches[key] = st.randoms(use_true_random=True).map(home_made_rules)
    both = st.tuples(st.fixed_dictionaries(switches), st.lists(st.one_of(numbers), max_size=8))
    return both.flatmap(lambda drawn: st.permutations([*drawn[0].items(), *drawn[1]]))


def random_table(name, data):
    box = find_box(name)
    players = data.draw(st.integers(box.fewest_players, box.most_players), "players")
    preset = data.draw(st.sampled_from(list(box.presets)), "preset")
    changes = data.draw(changes_to(box), "changes")
    while True:
        try:
            return paddlestar.new_game(name, players, preset, dict(changes))
        except paddlestar.RulesError:  # some do not go together
            changes.pop()


def steps(name, data, levels=("random", "normal")):
    """Plays a mix of bots, and gives (game, seat, move) before each move and at the end."""
    game = random_table(name, data)
    rng = Random(data.draw(st.integers(0, 2**32), "seed"))
    bots = [paddlestar.new_bot(level, rng.getrandbits(32)) for level in levels]
    for _ in range(MOST_STEPS):
        if game.is_over:
            break
        seat = None if game.is_chance else rng.choice(game.to_move())
        move = game.sample_chance(rng) if seat is None else rng.choice(bots).choose(game, seat)
        yield game, seat, move
        game.play(seat, move)
    yield game, None, None


def position(game):
    """All that anyone can do next, and the view of a seat that changes from round to round."""
    legal = [game.legal_moves(seat) for seat in range(game.players)]
    return game.view(game.round % game.players), legal, list(game.chance_outcomes())


def told(game, seat, move):
    events = []
    game.play(seat, move, events)
    return [event.to_json() for event in events]


@every_game
@at_random_tables(30)
def test_someone_can_move_until_the_game_is_over(name, data):
    for game, _, _ in steps(name, data, ["random"]):
        movers = tuple(seat for seat in range(game.players) if game.legal_moves(seat))
        odds = [chance for _, chance in game.chance_outcomes()]
        assert movers == game.to_move()
        assert [bool(movers), game.is_chance, game.is_over].count(True) == 1
        assert sum(odds) == pytest.approx(1 if game.is_chance else 0)


def niagara_is_whole(game):
    view = game.view()
    counts = [*view["sites"].values(), *(player["gems"] for player in view["players"])]
    canoes = [canoe for player in view["players"] for canoe in player["canoes"].values()]
    gems = sum(map(Counter, counts), Counter(canoe["gem"] for canoe in canoes if canoe["gem"]))
    assert gems == dict.fromkeys(view["sites"], game.settings["gems_per_site"])
    assert all(count > 0 for each in counts for count in each.values())
    assert not any(canoe["gem"] for canoe in canoes if canoe["at"] in ("dock", "lost"))


def star_is_whole(game):
    view, rules = game.view(), game.settings
    left, players = view["tokens_left"], view["players"]
    turned = [move for _, move in game.record()["moves"] if move.startswith("token ")]
    assert sum(left.values()) == len(view["face_down"]) == 30 - len(turned)
    assert min(left.values()) >= 0
    assert left["star"] + sum(player["star"] for player in players) == rules["stars"]
    assert left["horseshoe"] + sum(each["horseshoes"] for each in players) == rules["horseshoes"]
    assert min(player["money"] for player in players) >= 0


@every_game
@at_random_tables(30)
def test_no_piece_appears_or_vanishes_and_no_money_is_negative(name, data):
    for game, _, _ in steps(name, data, ["random"]):
        {"niagara": niagara_is_whole, "star": star_is_whole}[name](game)


@every_game
@at_random_tables(8)
def test_a_copy_is_independent_and_plays_on_alike(name, data):
    copiers = [lambda game: game.copy(), copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
    twin = None
    for number, (game, seat, move) in enumerate(steps(name, data)):
        before = position(game)
        assert twin is None or position(twin) == before
        if move is not None:
            twin = copiers[number % len(copiers)](game)
            json.dumps(told(twin, seat, move))  # the original plays it with events off
            assert position(game) == before
    assert twin is None or twin.record() == game.record()


@every_game
@at_random_tables(8)
def test_an_illegal_move_changes_nothing(name, data):
    rng, moves = Random(0), []
    for game, _, _ in steps(name, data):
        moves = moves or [*game.all_moves(), *game.rulebook.outcomes.values(), "dance"]
        seat, move = rng.choice([None, *range(game.players), *game.to_move()]), rng.choice(moves)
        outcomes = [outcome for outcome, _ in game.chance_outcomes()]
        if move not in (outcomes if seat is None else game.legal_moves(seat)):
            before, events = (position(game), game.history), []
            with pytest.raises(paddlestar.IllegalMove):
                game.play(seat, move, events)
            assert (position(game), game.history) == before
            assert events == []


@every_game
@at_random_tables(8)
def test_the_record_replays_to_the_same_position(name, data):
    *_, (game, _, _) = steps(name, data)
    replayed = paddlestar.from_record(json.loads(json.dumps(game.record())))
    assert position(replayed) == position(game)
    assert (replayed.is_over, replayed.winners) == (game.is_over, game.winners)


@every_game
@at_random_tables(8)
def test_the_offers_not_barred_are_the_legal_moves_and_all_moves_has_them(name, data):
    every_move = set()
    for game, _, _ in steps(name, data):
        every_move = every_move or set(game.all_moves())
        for seat in range(game.players):
            legal, offers = game.legal_moves(seat), json.loads(json.dumps(game.offers(seat)))
            open_offers = [offer["move"] for offer in offers if "why" not in offer]
            assert sorted(open_offers) == sorted(set(map(str, legal))) == sorted(map(str, legal))
            assert not set(open_offers) & {offer["move"] for offer in offers if "why" in offer}
            assert every_move.issuperset(legal)


@every_game
@at_random_tables(8)
def test_taking_back_leaves_a_legal_game_and_undoes_nothing_that_was_revealed(name, data):
    rng = Random(0)
    for game, _, _ in steps(name, data):
        seat = rng.randrange(game.players)
        back = game.retractable(seat)
        if back is not None:
            record = game.record()
            mover, move = record["moves"].pop(-1 - back)
            earlier = paddlestar.from_record(record)
            assert mover == seat
            revealing = {"card_shown", "rolled", "token_turned"}
            assert not revealing & {event["kind"] for event in told(earlier, seat, move)}
            assert position(earlier) == position(game)


def known_to(game, seat):
    """All that a seat is given or can try, including what its bots would play."""
    illegal = next(each for each in game.all_moves() if each not in game.legal_moves(seat))
    with pytest.raises(paddlestar.IllegalMove) as refusal:
        game.play(seat, illegal)
    bots = [paddlestar.new_bot(level, 1) for level in bot_names() if seat in game.to_move()]
    return (
        [game.view(seat), game.view(), game.offers(seat), game.to_move(), game.standings()],
        [refusal.value.code, refusal.value.details],
        [bot.choose(game, seat) for bot in bots],
        [game.imagine(seat, Random(1)).view(each) for each in range(game.players)],
    )


@every_game
@at_random_tables(8)
def test_nothing_that_a_seat_or_its_bot_gets_depends_on_a_secret(name, data):
    rng = Random(0)
    for game, _, _ in steps(name, data):
        if rng.random() < 0.3:
            seat = rng.choice(game.to_move() or [0]) if rng.random() < 0.7 else game.players - 1
            assert known_to(game.imagine(seat, rng), seat) == known_to(game, seat)


@every_game
@at_random_tables(8)
def test_a_seat_with_no_secret_sees_what_a_spectator_does(name, data):
    for game, _, _ in steps(name, data, ["random"]):
        for seat in range(game.players):
            assert game.has_secret(seat) == (game.view(seat) != game.view())


@at_random_tables(8)
def test_a_seats_offers_stay_the_same_while_the_others_choose(data):
    for game, seat, move in steps("niagara", data, ["random"]):
        if len(game.to_move()) > 1 and move is not None:
            after = game.copy()
            after.play(seat, move)
            for other in set(game.to_move()) - {seat}:
                assert after.offers(other) == game.offers(other)


@at_random_tables(8)
def test_neither_events_nor_the_served_record_tell_a_card_before_its_turn(data):
    for game, seat, move in steps("niagara", data):
        if game.is_over or move is None:
            break
        players = game.view()["players"]
        hidden = {each for each, seen in enumerate(players) if seen["chosen"] and not seen["shown"]}
        moves = game.record()["moves"]
        served = moves[: len(moves) - game.secret_moves()]
        cards_served = Counter(mover for mover, text in served if text.startswith("card "))
        assert all(cards_served[each] == game.round - 1 for each in hidden)
        assert hidden or served == moves

        after = game.copy()
        for event in told(after, seat, move):
            assert "card" not in event or after.to_move() == (event["seat"],)
