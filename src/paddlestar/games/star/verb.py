"""What a rule says of one kind of move, for the page, the terminal and the bots."""

from __future__ import annotations

from typing import Final

from paddlestar.games.star.wire import Aim, VerbLook

MIDDLE_RANK: Final = 12
ARRIVING: Final = "arriving"  # as a reason: the coach tells what awaits where the move leads
HINDERING: Final = "star.coach.hinder"


class Verb:
    """`name` is a verb, or one move's whole notation if that move differs from the rest."""

    def __init__(
        self,
        name: str,
        picture: str,
        aim: Aim = "button",
        *,
        badge: str = "",
        rank: int = MIDDLE_RANK,
        reason: str = "",
        lure: float = 0.0,
        is_gamble: bool = False,
        is_timetabled: bool = False,
    ) -> None:
        self.name = name
        self.picture = picture
        self.aim = aim
        self.badge = badge  # a small picture beside the main one
        self.rank = rank  # of its button, from the left
        self.reason = reason  # the coach's text; with none, it says where the player is heading
        self.lure = lure  # how many turns better than it is the move looks to a child
        self.is_gamble = is_gamble  # it has rolls of its own, which a search follows only once
        self.is_timetabled = is_timetabled  # the bots plan their journeys by it

    def look(self) -> VerbLook:
        return {"picture": self.picture, "badge": self.badge, "aim": self.aim, "rank": self.rank}


UNKNOWN: Final = Verb("", "plus")
TRAIN: Final = Verb("train", "train", "ride", rank=9, reason=ARRIVING, lure=4.0, is_timetabled=True)
