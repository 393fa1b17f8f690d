"""The table has room for a sixth player."""

from dataclasses import dataclass

from paddlestar.games.niagara.rule import NiagaraRule


@dataclass
class SixPlayers(NiagaraRule):
    """It changes nothing in play. The box's `seats_allowed` reads its switch."""

    def is_silent(self) -> bool:
        return True
