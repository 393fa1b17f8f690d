"""`paddlestar rules`"""

from typing import Annotated, Any

import typer

from paddlestar.cli.arguments import Changes, Rules, chosen_rules
from paddlestar.cli.terminal import Terminal, users_language
from paddlestar.cli.wording import chapters
from paddlestar.engine.box import Box
from paddlestar.engine.settings import Setting
from paddlestar.files import RuleSet
from paddlestar.games.shelf import find_box
from paddlestar.texts import Voice


def rules(
    rules: Rules,
    changes: Changes = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every setting, flat.")] = False,
) -> None:
    """Check a rule set and print it in words."""
    rule_set = chosen_rules(rules, changes)
    box = find_box(rule_set.game)
    voice = Voice(users_language(), texts=box.texts(rule_set.settings))
    terminal = Terminal()
    if as_json:
        terminal.json(rule_set.settings)
    else:
        _print_heading(rule_set, box, voice, terminal)
        _print_chapters(rule_set, box, voice, terminal)
    for warning in box.warnings(rule_set.settings):
        Terminal(stderr=True).line(voice.say(warning, rule_set.settings), "yellow")


def _print_heading(rule_set: RuleSet, box: Box, voice: Voice, terminal: Terminal) -> None:
    if rule_set.name:
        terminal.line(rule_set.name, "bold")
    preset = voice.say(f"{box.name}.preset.{rule_set.preset}.name")
    terminal.line(f"{voice.say(f'{box.name}.name')}: {preset}", "bold")
    changed = [box.settings[key] for key in box.differences(rule_set.preset, rule_set.settings)]
    if changed:
        terminal.line(voice.say("cli.changed"))
    for setting in changed:
        value = _in_words(setting, rule_set.settings[setting.key], voice)
        terminal.line(f"  {voice.say(box.label(setting))} ({setting.key}): {value}")


def _in_words(setting: Setting, value: Any, voice: Voice) -> str:
    match setting.kind:
        case "switch":
            return voice.say("cli.value.on" if value else "cli.value.off")
        case "number" | "pounds" | "seats":
            return voice.say(f"cli.value.{setting.kind}", {"value": value})
        case "custom":
            return ", ".join(rule["name"] for rule in value)
        case "map" if not isinstance(value, str):
            return value["name"] or "…"
        case "names":
            return ", ".join(f"{key} = {name}" for key, name in value.items())
        case _:
            return str(value)


def _print_chapters(rule_set: RuleSet, box: Box, voice: Voice, terminal: Terminal) -> None:
    for heading, paragraphs in chapters(box, rule_set.settings, voice):
        terminal.line()
        terminal.line(heading, "bold")
        for paragraph in paragraphs:
            terminal.paragraph(paragraph)
