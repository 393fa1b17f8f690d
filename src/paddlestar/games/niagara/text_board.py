"""Niagara in a terminal. The river runs down the screen."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from paddlestar.engine.rulebook import Rulebook
from paddlestar.engine.text_board import MOST_AT_ONCE, Line, Menu, Option, Span, TextBoard
from paddlestar.games.niagara.wire import NiagaraBoard, NiagaraOffer, NiagaraView
from paddlestar.texts.voice import Voice

# Each has a shape of its own, for a terminal with no colours.
GEMS: Final[dict[str, Span]] = {
    "purple": ("◆", "bright_magenta"),
    "white": ("○", "bold"),
    "yellow": ("▲", "yellow"),
    "blue": ("■", "bright_blue"),
    "red": ("♥", "bright_red"),
}
CANOE_NUMBERS: Final[dict[str, str]] = {"a": "1", "b": "2"}
BANK: Final = "green"
WATER: Final = "blue"


class NiagaraTextBoard(TextBoard):
    def __init__(self, rulebook: Rulebook, board: NiagaraBoard, voice: Voice) -> None:
        super().__init__(rulebook, voice)
        self.board = board

    def picture(
        self, view: NiagaraView, marks: dict[str, str], width: int, height: int
    ) -> list[Line]:
        left, right = self.board["courses"]["L"], self.board["courses"]["R"]
        sites = {place["name"]: place["site"] for place in self.board["places"]}
        lines: list[Line] = [[("╭" + "─" * 17 + "╮", BANK)]]
        for depth, place in enumerate(left):
            is_forked = place != right[depth]
            if depth == 1:
                lines.append([("├" + "─" * 17 + "┤", BANK)])
            elif is_forked and left[depth - 1] == right[depth - 1]:
                lines.append(_fork(view["next_arm"]))
            abreast = [place, right[depth]] if is_forked else [place]
            lines += self._reach(view, abreast, self._ashore(view, place, sites[place]))
        lines.append([("╰", BANK), ("▼" * 17, WATER), ("╯ ", BANK), (self._say("fall"), "dim")])
        lost = self._canoes(view, "lost")
        for start in range(0, len(lost), 7):
            lines.append([(" ", ""), *_afloat(lost[start : start + 7], 0, "")])
        return lines

    def _reach(self, view: NiagaraView, abreast: list[str], ashore: list[Line]) -> list[Line]:
        """One depth of the river, with what lies beside it."""
        room = 4 // len(abreast)
        fleets = [self._canoes(view, place) for place in abreast]
        lines = []
        for row in range(max(len(ashore), *[-(-len(fleet) // room) for fleet in fleets])):
            ripple = "    " if abreast == ["dock"] or row else "  ~ "
            line: Line = [("│ " if len(abreast) == 1 else "│", BANK)]
            for fleet in fleets:
                line += [*_afloat(fleet[row * room : (row + 1) * room], room, ripple), ("│", BANK)]
            lines.append([*line, (" ", ""), *(ashore[row] if row < len(ashore) else [])])
        return lines

    def _ashore(self, view: NiagaraView, place: str, site: str | None) -> list[Line]:
        if site is None:
            return [[(self._say("dock") if place == "dock" else place, "dim")]]
        heaps = [(f"{GEMS[gem][0]}{n} ", GEMS[gem][1]) for gem, n in view["sites"][site].items()]
        return [[(self.voice.say(f"niagara.gem.{site}"), GEMS[site][1])], heaps]

    def _canoes(self, view: NiagaraView, place: str) -> list[Line]:
        return [
            [self.pawn(seat, CANOE_NUMBERS[letter]), GEMS.get(canoe["gem"] or "", (" ", ""))]
            for seat, player in enumerate(view["players"])
            for letter, canoe in player["canoes"].items()
            if canoe["at"] == place
        ]

    def summary(self, view: NiagaraView) -> list[Line]:
        facts = [self.voice.say("terminal.round", view)]
        facts.append(self._say("weather", {"weather": f"{view['weather']:+}".replace("+0", "0")}))
        facts += [self._flow(view["forecast"]["flows"])] if view["forecast"]["flows"] else []
        heading: Line = [(" · ".join(facts), "bold")]
        return [heading, *[self._player(view, seat) for seat in range(len(view["players"]))]]

    def _player(self, view: NiagaraView, seat: int) -> Line:
        player = view["players"][seat]
        hand = [self._card(card) if card in player["hand"] else "·" for card in self.board["cards"]]
        card = self._card(player["card"]) if player["card"] else "?" if player["chosen"] else " "
        gems = [GEMS[gem] for gem, count in player["gems"].items() for _ in range(count)]
        return [
            *self.nameplate(seat),
            ("@ " if seat == view["lifebuoy"] else "  ", "bold"),
            ("".join(hand), ""),
            (f" [{card}] ", "bold"),
            *gems,
            (" " * bool(gems) + self.voice.say("board.niagara.goal.to_go", player["goal"]), "dim"),
        ]

    def _card(self, card: str) -> str:
        return self.voice.say(f"niagara.card.{card}")[0]

    def _flow(self, flows: list[int]) -> str:
        span = f"{flows[0]}–{flows[-1]}" if len(flows) > 1 else str(flows[0])
        return self._say("flow", {"steps": span})

    def details(self, view: NiagaraView) -> list[str]:
        lines = [self._say("legend", {"cloud": self._card("cloud")})]
        lines.append(self.voice.say(f"board.niagara.position.arm.{view['next_arm']}"))
        for seat, player in enumerate(view["players"]):
            goal = player["goal"]
            ways = {"same": goal["same"], "different": goal["different"], "any": goal["any"]}
            goals = [self.voice.say(f"board.niagara.goal.{way}", ways[way]) for way in ways]
            sentences = [f"{self.names[seat]}: {', '.join(goals)}."]
            for canoe in player["canoes"].values():
                state = "lost" if canoe["at"] == "lost" else "loaded" if canoe["gem"] else "empty"
                sentences.append(
                    self.voice.say(f"board.niagara.canoe.{state}", {**canoe, "seat": seat})
                )
            for rule, numbers in player.get("house", {}).items():
                sentences.append(self.voice.say(f"niagara.{rule}.status", numbers) + ".")
            lines.append(" ".join(sentences))
        return lines

    def menu(self, view: NiagaraView, offers: Sequence[NiagaraOffer]) -> Menu:
        turn = view["turn"]
        if turn is None:
            return self._cards(offers)
        options = []
        is_long = len(offers) > MOST_AT_ONCE and len(turn["may_paddle"]) > 1
        for letter, number in CANOE_NUMBERS.items():
            canoe = self.letters[turn["seat"]] + number
            trips = [offer for offer in offers if offer.get("canoe") == letter]
            if is_long and trips:
                prompt = self._say("which_trip", {"canoe": canoe, "points": turn["points"]})
                inner = Menu(prompt, [self._option(trip, "") for trip in trips])
                options.append(inner.behind(self._say("canoe", {"canoe": canoe})))
            else:
                options += [self._option(trip, f"{canoe}: ") for trip in trips]
        options += [self._option(offer, "") for offer in offers if "canoe" not in offer]
        if turn["card"] == "cloud":
            return Menu(self.voice.say("board.niagara.prompt.weather"), options)
        return Menu(self._say("paddle", turn), options)

    def _cards(self, offers: Sequence[NiagaraOffer]) -> Menu:
        """A card is chosen by its own number, and the cloud by the next."""
        cards: list[str] = self.board["cards"]
        options = [self._option(offer, "") for offer in offers]
        for option, offer in zip(options, offers, strict=True):
            is_card = offer["verb"] == "card"
            option.number = 1 + (
                cards.index(offer["card"])
                if is_card
                else len(cards) + [*GEMS].index(offer["gem"] or "")
            )
        is_secret = offers[0]["verb"] == "card"
        prompt = self.voice.say(f"board.niagara.prompt.{'card' if is_secret else 'pay'}", offers[0])
        menu = Menu(prompt, options)
        menu.is_secret = is_secret
        return menu

    def _option(self, offer: NiagaraOffer, prefix: str) -> Option:
        notes = [self._flow(offer["flows"])] if offer.get("flows") else []
        if "cost" in offer:
            notes.append(self._say("cost", offer))
        if offer.get("wins"):
            notes.append(self.voice.say("board.niagara.wins"))
        elif offer.get("danger", "none") != "none":
            notes.append(self._say(f"danger_{offer['danger']}"))
        return Option(prefix + self.words(offer), offer["move"], notes)

    def _say(self, key: str, values: Mapping[str, Any] | None = None) -> str:
        return self.voice.say(f"niagara.terminal.{key}", values)


def _afloat(canoes: list[Line], room: int, ripple: str) -> Line:
    line = [span for canoe in canoes for span in [*canoe, (" ", "")]]
    return [*line, (ripple * (room - len(canoes)), WATER)]


def _fork(next_arm: str) -> Line:
    left, right = [("   ↓    " if arm == next_arm else " " * 8) for arm in ("L", "R")]
    return [("│", BANK), (left, "bold"), ("╷", BANK), (right, "bold"), ("│", BANK)]
