"""How likely each flow is, if unknown cards are picked at random."""

from paddlestar.games.niagara.cards import CARDS_IN, CLOUD, NO_CARD, lower
from paddlestar.games.niagara.flow import pushes_for
from paddlestar.games.niagara.game import Niagara
from paddlestar.games.niagara.secrets import card_seen


def lowest_of_others(game: Niagara, viewer: int) -> list[float]:
    """The chance of each card being the lowest number that the other players play."""
    size = game.rules.round.highest_card + 1
    odds = [0.0] * size
    odds[CLOUD] = 1.0
    for seat in range(game.rules.players):
        if seat != viewer:
            known = card_seen(game, viewer, seat)
            cards = CARDS_IN[game.hands[seat] if known == NO_CARD else 1 << known]
            before, odds = odds, [0.0] * size
            for lowest, chance in enumerate(before):
                if chance > 0.0:
                    for card in cards:
                        odds[lower(lowest, card)] += chance / len(cards)
    return odds


def flow_odds(others: list[float], card: int, weather: int) -> list[tuple[int, float]]:
    """Each (pushes, chance), if the viewer plays `card` and the weather stays."""
    return [
        (pushes_for(lower(lowest, card), weather), chance)
        for lowest, chance in enumerate(others)
        if chance > 0.0
    ]
