"""Asks a person for one move, and answers the letters that they may type instead."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from paddlestar.bots import hint
from paddlestar.cli.play.screen import Screen
from paddlestar.cli.play.scroll import Scene
from paddlestar.cli.wording import chapters
from paddlestar.engine.text_board import Line, Menu, Option

if TYPE_CHECKING:
    from paddlestar.cli.play.host import Host

NUMBER = re.compile(r"£?\s*(\d[\d\s,]{0,10})[£.]?")


class Question:
    def __init__(self, host: "Host", seat: int) -> None:
        self.host = host
        self.seat = seat
        self.game = host.saved.game
        self.say = host.say
        self.offers = self.game.offers(seat)
        legal = [offer for offer in self.offers if "why" not in offer]
        self.menus = [host.text_board.menu(self.game.view(seat), legal)]  # the one in view is last
        self.is_secret = self.menus[0].is_secret and len(host.saved.people) > 1
        self.remark = ""
        self.page = 0
        self.letters: dict[str, Callable[[], None]] = {
            "h": self._hint,
            "m": self._map,
            "i": self._details,
            "?": self._details,
            "l": self._log,
            "r": self._rules,
        }

    def answer(self) -> str | None:
        """The move, or None to take one back. Quitting raises `EOFError`, as Ctrl+D does."""
        while True:
            self.host.screen.show(self.host.text_board, self._scene(), self.page)
            typed = self.host.screen.ask(is_secret=self.is_secret).lower()
            self.remark = ""
            if typed == "q":
                raise EOFError
            if typed == "u" and self.host.saved.choices:
                return None
            if (option := self._meant(typed)) is None:
                self._obey(typed)
            elif option.opens:
                self.menus.append(option.opens)
                self.page = 0
            else:
                return option.move

    def _meant(self, typed: str) -> Option | None:
        options = self.menus[-1].options
        if not typed and len(options) == 1:
            return options[0]
        number = NUMBER.fullmatch(typed)
        wanted = number and int(re.sub(r"\D", "", number[1]))
        return next((option for option in options if option.number == wanted), None)

    def _obey(self, typed: str) -> None:
        if typed in self.letters:
            self.letters[typed]()
        elif typed == "0" and len(self.menus) > 1:
            self.menus.pop()
            self.page = 0
        elif not typed and self.host.screen.has_more:
            self.page += 1
        else:
            self.remark = self.say("nothing_to_undo" if typed == "u" else "not_an_option")

    def _scene(self) -> Scene:
        menu, text_board = self.menus[-1], self.host.text_board
        prompt = self.say("only_one") if len(menu.options) == 1 else menu.prompt
        question: list[Line] = [[(self.remark, "bold yellow")]] if self.remark else []
        question.append(
            [text_board.pawn(self.seat), (f" {text_board.names[self.seat]}: {prompt}", "bold")]
        )
        if self.is_secret:
            question.append([(self.say("unseen"), "dim")])
        options = [option_line(option) for option in menu.options if menu.is_listed]
        if len(self.menus) > 1:
            options.append(option_line(Option(self.say("back"))))
        scene = self.host.scene()
        return replace(
            scene, question=question, options=options, marks=_marks(menu), keys=self.say("keys")
        )

    def _hint(self) -> None:
        host = self.host
        if self.is_secret and not isinstance(host.screen, Screen):
            self.remark = self.say("hint_would_stay")
            return
        advice = hint(self.game.imagine(self.seat, host.rng), self.seat, host.rng.getrandbits(32))
        way = self.menus[0].way_to(advice["move"])
        self.menus[1:] = [option.opens for option in way if option.opens]
        reason = host.voice.say(advice["reason"], advice["values"])
        said = self.say("hint", {"number": way[-1].number, "words": way[-1].words, "why": reason})
        if not self.is_secret:
            self.remark = said
            return
        self._read_out([self.say("look_away")])
        self._read_out([said])

    def _map(self) -> None:
        host, marks = self.host, _marks(self.menus[-1])
        picture = host.text_board.picture(host.scene().view, marks, *host.screen.picture_room())
        host.screen.read_out(picture, self.say("go_on"))

    def _details(self) -> None:
        """Also why each kind of move that the person may expect is not to be had."""
        text_board, barred = self.host.text_board, {}
        for offer in reversed(self.offers):
            if "why" in offer:
                why = self.host.voice.say(offer["why"], offer)
                barred[offer["why"]] = f"{text_board.words(offer)}: {why}"
        reasons = ["", self.say("barred"), *reversed(barred.values())] if barred else []
        self._read_out(
            [*text_board.details(self.host.scene().view), *reasons, "", self.say("help")]
        )

    def _log(self) -> None:
        self._read_out(self.host.news[-max(self.host.unread, 20) :])

    def _rules(self) -> None:
        lines: list[Line] = []
        box, settings = self.game.rulebook.box, self.game.settings
        for heading, paragraphs in chapters(box, settings, self.host.voice):
            lines += [[(heading, "bold")], *[[(each, "")] for each in [*paragraphs, ""]]]
        self.host.screen.read_out(lines, self.say("go_on"))

    def _read_out(self, sentences: list[str]) -> None:
        self.host.screen.read_out([[(each, "")] for each in sentences], self.say("go_on"))


def option_line(option: Option) -> Line:
    notes = " · ".join(note.removesuffix(".") for note in option.notes)
    return [(f"{option.number:2} ", "bold"), (option.words, ""), (notes and f" ({notes})", "dim")]


def _marks(menu: Menu) -> dict[str, str]:
    return {option.place: str(option.number) for option in menu.options[::-1] if option.place}
