"""Every position and choice can be shown in a terminal of 80 by 24, in words."""

import io
import random

import pytest
from rich.console import Console

import paddlestar
from paddlestar.cli.play.prompts import option_line
from paddlestar.cli.play.screen import Screen
from paddlestar.cli.play.scroll import Scene
from paddlestar.cli.terminal import Terminal
from paddlestar.games.shelf import find_box, game_names
from paddlestar.texts import LANGUAGES, Voice

PRESETS = [(game, preset) for game in game_names() for preset in find_box(game).presets]
NAMES = ["Aino", "Anna-Liisa Pitkänen", "明美", "Bo", "[red]x", "\x1b[2J"]


class StrictVoice(Voice):
    def say(self, key, values=None):
        assert self.knows(key), f"{key} has no text in {self.language}"
        return super().say(key, values)


def text_board_of(game, language="en"):
    box = game.rulebook.box
    return box.text_board(game.rulebook, StrictVoice(language, NAMES, box.texts(game.settings)))


def decisions(game, seed):
    """Plays the game, half sensibly, and stops at each (seat, legal offers)."""
    rng = random.Random(seed)
    bots = [paddlestar.new_bot(level, seed) for level in ("random", "normal")]
    while not game.is_over:
        if game.is_chance:
            game.play(None, game.sample_chance(rng))
            continue
        seat = game.to_move()[0]
        yield seat, [offer for offer in game.offers(seat) if "why" not in offer]
        game.play(seat, rng.choice(bots).choose(game, seat))


def menus(menu):
    yield menu
    for option in menu.options:
        if option.opens:
            yield from menus(option.opens)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_each_legal_move_has_one_option_in_words_of_its_own(name, preset, language):
    rich = {"start_money": 1500} if name == "star" else {}
    game = paddlestar.new_game(
        name, find_box(name).most_players, preset, rich | {"round_limit": 15}
    )
    text_board = text_board_of(game, language)
    for seat, offers in decisions(game, LANGUAGES.index(language)):
        view = game.view(seat)
        every = list(menus(text_board.menu(view, offers)))
        moves = [option.move for menu in every for option in menu.options if not option.opens]
        assert sorted(moves) == sorted(map(str, game.legal_moves(seat)))
        for menu in every:
            assert len({option.number for option in menu.options}) == len(menu.options)
            assert len({option.words for option in menu.options}) == len(menu.options)
        assert len(text_board.summary(view)) == 1 + game.players
        assert all(text_board.details(view))


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_every_option_is_on_a_page_and_nothing_overflows_the_screen(name, preset):
    game = paddlestar.new_game(name, find_box(name).most_players, preset, {"round_limit": 8})
    text_board, terminal = text_board_of(game, "fi"), Terminal()
    terminal.console = Console(file=io.StringIO(), width=80, height=24)
    screen = Screen(terminal, 0, "more")

    def drawn(scene, page):
        with terminal.console.capture() as capture:
            screen.show(text_board, scene, page)
        return capture.get()

    for number, (seat, offers) in enumerate(decisions(game, 1)):
        if number % 4:
            continue
        menu = max(
            menus(text_board.menu(game.view(seat), offers)), key=lambda each: len(each.options)
        )
        options = [option_line(option) for option in menu.options]
        scene = Scene(
            game.view(seat), ["Tapahtui jotakin."] * 60, 30, [[(menu.prompt, "")]], options
        )
        pages = [drawn(scene, 0)]
        while screen.has_more and (page := drawn(scene, len(pages))) != pages[0]:
            pages.append(page)
        for page in pages:
            assert len(page.splitlines()) == 23  # the last row is for the answer
            assert "\x1b" not in page
        for option in menu.options:
            assert f"{option.number} {option.words.split()[0]}" in "".join(pages)


def test_a_stake_is_typed_and_not_picked_from_a_list():
    game = paddlestar.new_game("star", 2, "classic", {"casino": True, "start_money": 9000})
    for seat, move in [(0, "start cairo"), (1, "start cairo"), (None, "die 6"), (None, "die 1")]:
        game.play(seat, move)
    game.play(None, "correct 0 at ain-galaka")
    menu = text_board_of(game).menu(game.view(), [o for o in game.offers(0) if "why" not in o])
    casino, stake = menu.way_to("bet 2500")
    assert len(menu.options) < 6
    assert (casino.words, casino.opens.is_listed, stake.number) == ("Casino…", False, 2500)
    assert "from £100 to £9,000" in casino.opens.prompt


def test_no_two_spaces_are_told_alike():
    chart = text_board_of(paddlestar.new_game("star", 2)).chart
    assert len({chart.name(space) for space in chart.spots}) == len(chart.spots)


def test_every_pawn_is_on_the_map_even_when_all_share_a_city():
    game = paddlestar.new_game("star", 6, "classic")
    for seat in range(6):
        game.play(seat, "start tangier")
    text_board = text_board_of(game)
    drawn = [text for line in text_board.picture(game.view(), {}, 32, 20) for text, _ in line]
    assert [drawn.count(letter) for letter in text_board.letters] == [1] * 6
    assert drawn.count("●") == 30
