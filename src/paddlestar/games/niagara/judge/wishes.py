"""What one seat wants, whichever card it plays."""

from paddlestar.games.niagara.game import Niagara
from paddlestar.games.niagara.judge.weights import Weights
from paddlestar.games.niagara.river import COLOURS, DEPTH, LOST, SITE_BESIDE, heap
from paddlestar.games.niagara.settings import Winning
from paddlestar.games.niagara.winning import progress


def gem_worths(rules: Winning, weights: Weights, collection: list[int]) -> list[float]:
    """What one more gem of each colour would add to a collection."""
    _, colours, total = progress(collection)
    worths = []
    for count in collection:
        same, different = count + 1, colours + (0 if count else 1)
        if same >= rules.win_same or different >= rules.win_different or total + 1 >= rules.win_any:
            worths.append(weights.winning_gem)
        elif count:
            worths.append(1.0 + weights.same_colour * same / (rules.win_same - 1))
        else:
            worths.append(1.0 + weights.new_colour * different / (rules.win_different - 1))
    return worths


def prospects(game: Niagara, weights: Weights, worths: list[float]) -> list[float]:
    """By depth, what an empty canoe is worth for the best gem that it could fetch."""
    best = [0.0] * (max(DEPTH) + 1)
    for place in range(LOST):
        site = SITE_BESIDE[place]
        for gem in range(COLOURS):
            if site >= 0 and game.heaps[heap(site, gem)]:
                worth = worths[gem] * weights.not_loaded * weights.per_depth ** DEPTH[place]
                best[DEPTH[place]] = max(best[DEPTH[place]], worth * weights.per_round)
    for depth in range(1, len(best)):
        best[depth] = max(best[depth], best[depth - 1] * weights.per_step_away)
    for depth in range(len(best) - 2, -1, -1):
        best[depth] = max(best[depth], best[depth + 1] * weights.per_step_away)
    return best
