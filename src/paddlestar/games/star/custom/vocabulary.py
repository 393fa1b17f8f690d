"""All that an invention can say in Star of Africa."""

from typing import Final

from paddlestar.engine.inventions import common
from paddlestar.engine.inventions.words import (
    ALWAYS,
    CHOICE,
    CHOOSES,
    FROM,
    NAME,
    OF_WHOM,
    ON_WHOM,
    OTHER,
    OWN_TURN,
    WHO,
    Moment,
    Part,
    Vocabulary,
    Word,
    change,
    condition,
    effect,
    flag,
    how,
    number,
    one,
    part,
    some,
)
from paddlestar.engine.settings import MOST_POUNDS
from paddlestar.games.star.classic.tokens import TOKENS
from paddlestar.games.star.contents import HOUSE_RULES
from paddlestar.games.star.custom import conditions, effects
from paddlestar.games.star.house.character import Character

CHARACTERS: Final[list[str]] = [
    each.key for each in HOUSE_RULES if issubclass(each.kind, Character)
]
THINGS: Final = ("star", "horseshoe")
TOKEN_NAMES: Final[list[str]] = [token.word for token in TOKENS]
PICTURES: Final = (
    *("nurse", "map", "card", "shell", "key", "flower", "sun", "paw", "berry"),
    *("heart", "moon", "leaf", "crown", "coin", "hourglass", "bolt", "boat", "plane", "train"),
)
PICTURE: Final = one("picture", "pictures", PICTURES)


def _pounds(key: str, example: int, low: int = 1) -> Part:
    return part(key, "pounds", example, low, MOST_POUNDS)


MOMENTS: Final[list[Moment]] = [
    Moment("arrives", OWN_TURN),
    Moment("passes", OWN_TURN),
    Moment("meets", OWN_TURN, OTHER),
    Moment("is_met", OTHER),
    Moment("rolls", OWN_TURN, "face"),
    Moment("turns_token", OWN_TURN, "token"),
    Moment("turn_starts", OWN_TURN),
    Moment("turn_ends", OWN_TURN),
    Moment("round_starts"),
    Moment("round_ends"),
    Moment("game_starts"),
    Moment(CHOOSES, OWN_TURN, OTHER),
    Moment(ALWAYS),
]

CONDITIONS: Final[list[Word]] = [
    condition(some("at", "places"), conditions.is_at, OF_WHOM),
    condition(some("on", "grounds", conditions.GROUNDS), conditions.is_on, OF_WHOM),
    condition(_pounds("money_at_least", 1000), conditions.has_at_least, OF_WHOM),
    condition(_pounds("money_at_most", 0, low=0), conditions.has_at_most, OF_WHOM),
    condition(some("character", "characters", CHARACTERS), conditions.is_character, OF_WHOM),
    condition(part("face", "faces", [6], 1, 6), conditions.shows, needs=["face"]),
    condition(some("token", "tokens", TOKEN_NAMES), conditions.shows, needs=["token"]),
    condition(flag("star_found"), conditions.is_star_found),
]

PAYEE: Final = one("to", "payees", [effects.BANK, *WHO, *CHARACTERS], effects.BANK)
PARTNER: Final = one("to", "partners", [OTHER, "richest", "poorest", "next"], OTHER)
MOVING: Final = [OWN_TURN]

EFFECTS: Final[list[Word]] = [
    effect(_pounds("receive", 100), effects.be_paid, ON_WHOM, tells=["received"]),
    effect(_pounds("pay", 100), effects.pay_out, PAYEE, ON_WHOM, tells=["paid"]),
    effect(_pounds("take", 100), effects.take, FROM, ON_WHOM, tells=["paid"]),
    effect(number("lose_turns", 1, 1, 10), effects.lose_turns, ON_WHOM, tells=["delayed"]),
    effect(flag("extra_turn"), effects.gain_turn, ON_WHOM, tells=["turn_gained"]),
    effect(number("move", 2, 1, 12), effects.move, tells=["spared"], needs=MOVING, sets_off=True),
    effect(flag("roll_again"), effects.roll_again, tells=["spared"], needs=MOVING, sets_off=True),
    effect(
        one("carry_to", "places"), effects.be_carried, ON_WHOM, tells=["carried"], sets_off=True
    ),
    effect(flag("back_to_start"), effects.go_back, ON_WHOM, tells=["carried"], sets_off=True),
    effect(flag("reroll"), effects.reroll, needs=[CHOICE]),
    effect(flag("swap"), effects.swap, PARTNER, tells=["carried"], sets_off=True),
]

CHANGES: Final[list[Word]] = [
    change(number("steps", 1, 1, 3), how("more", "less"), tells=["adjusted"]),
    change(_pounds("flight_price", 100, low=0), how()),
    change(_pounds("ticket_price", 100), how("more")),
    change(_pounds("token_price", 0, low=0), how()),
    change(flag("free_passage"), tells=["excepted"]),
    change(number("try_lower", 1, 1, 5)),
    change(
        _pounds("gem_value", 100, low=0),
        how("more", "less", "percent", "becomes"),
        tells=["adjusted"],
    ),
    change(
        _pounds("robber_takes", 100, low=0), how("at_most", "percent", "less"), tells=["adjusted"]
    ),
    change(number("turns_lost", 1, 0, 10), how("at_most", "less", "more"), tells=["adjusted"]),
    change(flag("never_held"), tells=["excepted"]),
    change(flag("never_flies")),
]

VOCABULARY: Final = Vocabulary(
    "star",
    {
        "rule": [
            NAME,
            one("of", "characters", CHARACTERS),
            part("special", "switch", False),
            common.when(MOMENTS),
            _pounds("price", 0, low=0),
            common.WAIT,
            common.EITHER,
            common.USES,
            PICTURE,
        ],
        "character": [NAME, one("like", "models", CHARACTERS), PICTURE],
        "token": [NAME, number("count", 1, 1, 20), PICTURE],
        "card": common.CARD,
    },
    MOMENTS,
    [*CONDITIONS, *common.conditions(THINGS), *EFFECTS, *common.effects(THINGS), *CHANGES],
)
