"""Whole games under random inventions."""

import pickle
from collections import Counter
from random import Random

import pytest
from inventing import invented_game

import paddlestar
from paddlestar.files import RuleSet, read_rules, write_rules
from paddlestar.games.niagara.river import COLOURS, NO_GEM
from paddlestar.texts import LANGUAGES, Voice

ROUNDS = 10
LONGEST_ROUND = 500  # moves of one player: four turns, in each of which 30 effects set off more
SEEDS = range(25)


def positions(game, rng):
    """Each one with the events that led to it. Nobody is ever left without a move."""
    bots = [paddlestar.new_bot(level, rng.getrandbits(32)) for level in ("random", "normal")]
    in_round = Counter()
    while not game.is_over:
        events = []
        if game.is_chance:
            assert not game.to_move()
            assert sum(odds for _, odds in game.chance_outcomes()) == pytest.approx(1)
            game.play(None, game.sample_chance(rng), events)
        else:
            seat = rng.choice(game.to_move())
            offered = {each["move"] for each in game.offers(seat) if "why" not in each}
            assert offered == set(map(str, game.legal_moves(seat))) != set()
            game.play(seat, rng.choice(bots).choose(game, seat), events)
        in_round[game.round] += 1
        assert in_round[game.round] < LONGEST_ROUND * game.players
        yield [event.to_json() for event in events]


def check_words(game, preset, events):
    """It is all said in each language, and comes back from a file, a record and a pickle."""
    box, settings = game.rulebook.box, game.settings
    keys = [f"{game.name}.{each['rule']}.text" for each in box.chapters(settings)]
    for language in LANGUAGES:
        voice = Voice(language, texts=box.texts(settings))
        said = [voice.narrate(game.name, event) for event in events]
        said += [voice.say(key) for key in keys + box.warnings(settings) if "custom" in key]
        assert [each for each in said if f"{game.name}." in each or "word." in each] == []
    assert box.board(settings)
    rule_set = RuleSet(game.name, settings, preset)
    assert read_rules(write_rules(rule_set).encode()) == rule_set
    assert paddlestar.from_record(game.record()).view() == game.view()


@pytest.mark.parametrize("seed", SEEDS)
def test_star_never_has_a_negative_purse_or_loses_its_star(seed):
    rng, events = Random(seed), []
    game, preset = invented_game("star", rng, 14, {"round_limit": ROUNDS})
    for told in positions(game, rng):
        events += told
        view = game.view()
        assert min(game.standings()) >= 0
        assert view.get("bank", 0) >= 0
        assert min(each["horseshoes"] for each in view["players"]) >= 0
        assert sum(each["star"] for each in view["players"]) + view["tokens_left"]["star"] == 1
        if rng.random() < 0.03:
            assert pickle.loads(pickle.dumps(game)).view() == view
    check_words(game, preset, events)


@pytest.mark.parametrize("seed", SEEDS)
def test_niagara_never_loses_a_gem_or_shows_a_secret_card(seed):
    rng, events = Random(seed), []
    game, preset = invented_game(
        "niagara", rng, 8, {"round_limit": ROUNDS, "win_any": 2 + seed % 6}
    )
    for told in positions(game, rng):
        events += told
        aboard = sum(gem != NO_GEM for gem in game.cargo)
        assert sum(game.heaps) + sum(game.gems) + aboard == COLOURS * 7
        assert min(game.heaps + game.gems) >= 0
        seat = rng.randrange(game.players)
        other = game.imagine(seat, rng)
        assert (other.view(seat), other.offers(seat)) == (game.view(seat), game.offers(seat))
        if rng.random() < 0.03:
            assert pickle.loads(pickle.dumps(game)).view() == game.view()
    check_words(game, preset, events)


@pytest.mark.parametrize("name", ["star", "niagara"])
@pytest.mark.parametrize("seed", [100, 102])
def test_the_lab_the_coach_the_terminal_and_the_adapters_take_them(name, seed):
    rng = Random(seed)
    game, _ = invented_game(name, rng, 10, {"round_limit": 4})
    book = game.rulebook
    stats, features = book.box.observer(book).new_stats(), book.box.features(book)
    hard, voice = paddlestar.new_bot("hard", seed), Voice(texts=book.box.texts(game.settings))
    sizes = set()
    while not game.is_over:
        seat = None if game.is_chance else game.to_move()[0]
        move = game.sample_chance(rng) if seat is None else rng.choice(game.legal_moves(seat))
        if seat is not None and rng.random() < 0.2:
            move = hard.choose(game, seat)
            assert voice.knows(book.judge().reason(game, seat, move)[0])
            assert "custom_" not in str(game)
        sizes.add(sum(map(len, features.blocks(game.view(0), 0).values())))
        game.play(seat, move, stats.before(game, move))
    stats.close(game)
    assert len(sizes) == 1
    assert {len(seats) for seats in stats.groups.values()} == {game.players}
