"""Which gems a seat wants."""

from paddlestar.games.niagara.game import Niagara
from paddlestar.games.niagara.judge.weights import Weights
from paddlestar.games.niagara.river import COLOURS, heap
from paddlestar.games.niagara.winning import progress


def gem_worths(game: Niagara, weights: Weights, collection: list[int]) -> list[float]:
    """What one more gem of each colour would add to a collection."""
    rules = game.book.winning
    _, colours, total = progress(collection)
    worths = []
    for gem, count in enumerate(collection):
        same, different = count + 1, colours + (0 if count else 1)
        if same >= rules.win_same or different >= rules.win_different or total + 1 >= rules.win_any:
            worths.append(weights.winning_gem)
            continue
        worth = 1.0
        if same + game.heaps[heap(gem, gem)] >= rules.win_same:  # enough are left for a set
            worth += weights.same_colour * same / (rules.win_same - 1)
        if count == 0:
            worth += weights.new_colour * different / (rules.win_different - 1)
        worths.append(worth)
    for rule in game.book.questions.gem_worths.rules:
        worths = rule.gem_worths(game, worths)
    return worths


def best_at_sites(game: Niagara, worths: list[float]) -> list[float]:
    """By site, the worth of the best gem that lies there."""
    best = [0.0] * COLOURS
    for site in range(COLOURS):
        for gem in range(COLOURS):
            if game.heaps[heap(site, gem)]:
                best[site] = max(best[site], worths[gem])
    return best
