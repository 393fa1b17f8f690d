"""Nothing that a bot or the coach says depends on what it may not see."""

from itertools import islice
from random import Random

import pytest
from bots.games import decisions, record

from paddlestar.bots import bot_names, chances, hint, new_bot


def twins(preset):
    """Pairs of games, as they stand at the table, that differ only in the others' secret cards."""
    pairs = []
    for game, seat in islice(decisions(record("niagara", preset)), 0, None, 3):
        twin = game.imagine(seat, Random(len(pairs)))
        if twin.cards != game.cards:
            assert twin.view(seat) == game.view(seat)
            pairs.append((game, twin, seat))
    assert {game.view()["turn"] is None for game, _, _ in pairs} == {True, False}
    return pairs


@pytest.mark.parametrize("preset", ["swedish", "publisher"])
@pytest.mark.parametrize("level", bot_names())
def test_a_bot_chooses_alike_whatever_the_secret_cards_are(level, preset):
    bot, other = new_bot(level, 7), new_bot(level, 7)
    for game, twin, seat in twins(preset):
        before = game.record()
        assert bot.choose(game, seat) is other.choose(twin, seat)
        assert bot.rng.getstate() == other.rng.getstate()
        assert game.record() == before


@pytest.mark.parametrize("preset", ["swedish", "publisher"])
def test_so_does_the_hint_and_so_do_the_chances(preset):
    for game, twin, seat in twins(preset):
        assert hint(game, seat, 7) == hint(twin, seat, 7)
        assert chances(game) == chances(twin)
