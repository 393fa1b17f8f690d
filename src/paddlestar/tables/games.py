"""What can be asked without a table: the games, and the rules that some settings give."""

from typing import cast

from paddlestar.bots import bot_names
from paddlestar.bots.roster import unfit_for
from paddlestar.engine.box import Box
from paddlestar.engine.data import Json
from paddlestar.engine.inventions.menu import Menu
from paddlestar.engine.settings import Setting, find_setting
from paddlestar.engine.sources import MAP
from paddlestar.files import write_rules
from paddlestar.games.shelf import find_box, game_names
from paddlestar.tables import views
from paddlestar.tables.rules import Rules
from paddlestar.tables.seat import checked_name
from paddlestar.tables.wire import BoxReply, RulesReply, SettingReply, Shelf


def shelf() -> Shelf:
    return {"games": [_box(find_box(name)) for name in game_names()], "bots": _rivals()}


def rule_set_file(rules: Rules, name: str | None) -> Json:
    return {"toml": write_rules(rules.rule_set(checked_name(name) if name else None))}


def rules_for(rules: Rules, players: int | None) -> RulesReply:
    """By default, for the fewest players who can play them."""
    if players is None:
        box = find_box(rules.game)
        settings = box.settle(rules.preset, rules.settings)
        players = min(box.seats_needed(settings), box.most_seats(settings))
    return views.rules(*rules.new_game(players))


def map_draft(game: str, typed: object, suggests: bool) -> Json:
    """For the map editor: a map that may be unfinished, or the name of one to begin from."""
    return find_setting(MAP, find_box(game).settings).drafted(typed, suggests)


def menu_for(rules: Rules) -> Menu:
    box = find_box(rules.game)
    return box.menu(box.settle(rules.preset, rules.settings))


def _rivals() -> list[str]:
    return [bot for bot in bot_names() if bot != "random"]  # that one is the lab's yardstick


def _box(box: Box) -> BoxReply:
    return {
        "name": box.name,
        "fewest_players": box.fewest_players,
        "most_players": box.most_players,
        "default_preset": box.default_preset,
        "referee": box.has_referee,
        "own_board": box.has_own_board,
        "title": box.title,
        "bots": [bot for bot in _rivals() if bot not in unfit_for(box.name)],
        "presets": box.presets,
        "settings": [setting_reply(each) for each in box.settings.values()],
    }


def setting_reply(setting: Setting) -> SettingReply:
    return cast(SettingReply, {key: getattr(setting, key) for key in SettingReply.__annotations__})
