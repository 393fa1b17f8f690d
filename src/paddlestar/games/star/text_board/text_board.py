"""The position in words, and the offers as menus."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final

from paddlestar.engine.data import EventJson, Json
from paddlestar.engine.text_board import MOST_AT_ONCE, Line, Menu, Option, Span, TextBoard
from paddlestar.games.star.text_board.chart import Chart
from paddlestar.games.star.verb import UNKNOWN
from paddlestar.games.star.wire import Aim, PlayerView, StarBoard, StarOffer, StarView
from paddlestar.texts import Voice

if TYPE_CHECKING:
    from paddlestar.games.star.rulebook import StarRulebook

SIGNS: Final = ("won", "star", "late_horseshoe", "skip", "held", "on_deck", "horseshoes", "pilgrim")
BADGES: Final[dict[str, Span]] = {
    "star": (" ★", "bold yellow"),
    "late_horseshoe": (" Ω", "bold yellow"),
    "skip": (" z", "bold"),
    "held": (" #", "bold"),
}
GATHERED: Final = ("ticket", "ride", "target", "direction", "character")  # in a menu of their own
STEP_PROMPTS: Final = ("pick", "start", "exit")
THE_MOVE_ITSELF: Final = ("walked", "set_out", "kept", "staggered", "rolled", "adjusted")


class StarTextBoard(TextBoard):
    def __init__(self, rulebook: StarRulebook, board: StarBoard, voice: Voice) -> None:
        super().__init__(rulebook, voice)
        self.board = board
        self.chart = Chart(rulebook.map, board, voice)
        chapters = rulebook.box.chapters(rulebook.settings)
        self.values: dict[str, Json] = {each["rule"]: each["values"] for each in chapters}

    def picture(self, view: StarView, marks: dict[str, str], width: int, height: int) -> list[Line]:
        pawns = [(player["at"], self.pawn(seat)) for seat, player in enumerate(view["players"])]
        labels = [(space, pawn) for space, pawn in pawns if space is not None]
        labels += [(space, (mark, "bold reverse")) for space, mark in marks.items()]
        return self.chart.draw(view["face_down"], labels, width, height)

    def summary(self, view: StarView) -> list[Line]:
        tokens = {"tokens": len(view["face_down"])}
        facts = [self.voice.say("terminal.round", view), self._say("tokens", tokens)]
        facts += [self._say("star_found")] if view["star_found"] else []
        lines: list[Line] = [[(" · ".join(facts), "bold")]]
        purses = [self._say("money", player) for player in view["players"]]
        for seat in view["order"] or range(len(purses)):
            player = view["players"][seat]
            line = self.nameplate(seat)
            line.append((purses[seat].rjust(max(len(purse) for purse in purses)), ""))
            line += [badge for sign, badge in BADGES.items() if player.get(sign)]
            about = self._character(player) + (
                [self.chart.name(player["near"])] if player["near"] else []
            )
            lines.append([*line, (" " + ", ".join(about), "dim")])
        return lines

    def details(self, view: StarView) -> list[str]:
        lines = [self._say("legend")]
        lines += [self._player(seat, player) for seat, player in enumerate(view["players"])]
        kinds = [
            self._position("kind", {"name": self.voice.say(f"star.token.{token}.name"), "count": n})
            for token, n in view["tokens_left"].items()
            if n
        ]
        if kinds:
            cities = [self.chart.name(city) for city in view["face_down"]]
            lines.append(self._position("face_down", {"cities": cities}))
            lines.append(self._position("tokens", {"kinds": kinds}))
        for key, fact in (("prize", "cape_town_prize"), ("bank", "bank"), ("crisis", "crisis")):
            if view.get(fact):
                lines.append(self._position(key, view))
        return lines

    def epilogue(self, view: StarView) -> list[str]:
        if not self.board["house_rules"]:
            return []
        pounds = view["players"][view["richest"][0]]["money"]
        return [self.voice.say("board.star.massinen", {**view, "pounds": pounds})]

    def _player(self, seat: int, player: PlayerView) -> str:
        where = self.chart.name(player["at"]) if player["at"] else ""
        key = "player" if where else "not_set_out"
        signs = [sign for sign in SIGNS if player.get(sign)]
        signs += [mount] if (mount := player.get("mount")) else []
        remarks = [self.voice.say(f"board.star.sign.{sign}", player) for sign in signs]
        for verb, turns in player["waits"].items():
            if turns and self.voice.knows(f"board.star.wait.{verb}"):
                remarks.append(self.voice.say(f"board.star.wait.{verb}", {"turns": turns}))
        first = self._position(key, {**player, "seat": seat, "where": where})
        return ". ".join([first, *self._character(player), *remarks]) + "."

    def _character(self, player: PlayerView) -> list[str]:
        return [self.voice.say(f"star.{player['character']}.name")] if player["character"] else []

    def words(self, offer: StarOffer) -> str:
        if offer["verb"] == "go" and offer["where"] == "near":
            return self._say("dot", {"where": self.chart.name(offer["to"])})
        if self._aim(offer["verb"]) == "direction":
            return self._say(offer["verb"], {**offer, "where": self.chart.name(offer["at"])})
        if offer["verb"] == "keep":  # both rolls may show the same face
            return self._say(f"keep_{offer['word']}", offer)
        return self.voice.say(f"star.move.{offer['verb']}", offer)

    def menu(self, view: StarView, offers: Sequence[StarOffer]) -> Menu:
        options = []
        for verb in dict.fromkeys([offer["verb"] for offer in offers]):
            alike = [offer for offer in offers if offer["verb"] == verb]
            listed = [self._option(view, offer) for offer in alike]
            is_long = len(alike) > 1 and len(offers) > MOST_AT_ONCE
            if self._aim(verb) == "stake" and len(alike) > 1:
                words = self.voice.say(f"board.star.button.{verb}")
                options.append(self._stakes(alike).behind(words))
            elif self._aim(verb) in GATHERED and is_long:
                words = self.voice.say(f"board.star.button.{verb}")
                options.append(Menu(words + ":", listed).behind(words))
            else:
                options += listed
        return Menu(self._prompt(view), options)

    def _aim(self, verb: str) -> Aim:
        return self.board["verbs"].get(verb, UNKNOWN.look())["aim"]

    def _prompt(self, view: StarView) -> str:
        player = view["players"][view["mover"] or 0]
        if view["step"] is None:
            is_held = view["phase"] == "opening" and player["held"]
            key = "held" if is_held else view["phase"]
            return self.voice.say(f"board.star.prompt.{key}", player)
        purpose = view["step"]["purpose"]
        if purpose in STEP_PROMPTS:
            return self.voice.say(f"board.star.prompt.{purpose}")
        return self._say("go") if purpose == "go" else self.voice.say("board.star.prompt.opening")

    def _stakes(self, bets: list[StarOffer]) -> Menu:
        """The stake itself is what is typed."""
        options = [Option(self.words(bet), bet["move"]) for bet in bets]
        for option, bet in zip(options, bets, strict=True):
            option.number = bet["price"]
        terms = {"most": bets[-1]["price"], "odds": self._percent(bets[0]["odds"])}
        menu = Menu(self._say("stake", {**bets[0], **terms}), options)
        menu.is_listed = False
        return menu

    def _option(self, view: StarView, offer: StarOffer) -> Option:
        option = Option(self.words(offer), offer["move"], self._consequences(view, offer))
        if offer["verb"] not in ("buy", "try"):
            option.place = offer.get("to") or offer.get("at") or ""
        return option

    def _consequences(self, view: StarView, offer: StarOffer) -> list[str]:
        notes = [self._say("fare", offer)] if offer["verb"] == "go" and offer["price"] else []
        if "character" in offer:
            character = offer["character"]
            notes.append(self.voice.say(f"star.{character}.ability", self.values[character]))
        if "hits" in offer:
            notes.append(self._would("shoot" if offer["hits"] else "miss", offer))
        for target in offer.get("targets", []):
            notes.append(self._would("hit", {**target, "odds": self._percent(target["odds"])}))
        if "prize" in offer:
            odds = {"odds": self._percent(offer["odds"])}
            notes.append(self.voice.say("board.star.stake_odds", {**offer, **odds}))
        stops = [self.chart.name(to) for to in offer.get("reaches", []) if to in self.chart.stops]
        notes += [self._say("reaches", {"stops": stops})] if stops else []
        landing = offer.get("to")
        for event in offer.get("preview", []):
            notes.append(self._foretold(offer, event))
            landing = event["to"] if event["kind"] == "carried" else landing
        if landing in view["face_down"] and offer["verb"] != "via":
            notes.append(self._say("token"))
        return list(dict.fromkeys(notes))

    def _foretold(self, offer: StarOffer, event: EventJson) -> str:
        kind = event["kind"]
        is_own = kind in ("paid", "carried") and event["rule"] == offer["rule"]
        if is_own or kind in THE_MOVE_ITSELF or event.get("what") == "free_fare":
            return ""
        if self.voice.knows(f"board.star.would.{kind}"):
            return self._would(kind, event)
        return self.voice.narrate("star", event)

    def _percent(self, odds: float) -> str:
        return self._say("percent", {"number": round(100 * odds)})

    def _would(self, key: str, values: Mapping[str, Any]) -> str:
        return self.voice.say(f"board.star.would.{key}", values)

    def _position(self, key: str, values: Mapping[str, Any]) -> str:
        return self.voice.say(f"board.star.position.{key}", values)

    def _say(self, key: str, values: Mapping[str, Any] | None = None) -> str:
        return self.voice.say(f"star.terminal.{key}", values)
