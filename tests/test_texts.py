"""Whatever a player may be told has a text, in every language."""

import ast
import random
import tomllib
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from samples import extremes

import paddlestar
from paddlestar.engine.event import snake_case
from paddlestar.games.niagara.moves import LOAD, NOTHING, STAY, STEAL, UNLOAD, Trip
from paddlestar.games.niagara.river import DOCK
from paddlestar.games.shelf import find_box, game_names
from paddlestar.texts import LANGUAGES, Voice, catalogue, renaming
from paddlestar.texts.catalogue import _leaves, texts_under
from paddlestar.texts.voice import BLANK

PACKAGE = Path(paddlestar.__file__).parent
ENGLISH = catalogue("en")
PRESETS = [(game, preset) for game in game_names() for preset in find_box(game).presets]
WHY_QUESTIONS = {"obstacle", "_obstacle", "forbids", "why_not"}  # these return a why's code


class StrictVoice(Voice):
    def say(self, key, values=None):
        assert self.knows(key), f"{key} has no text in {self.language}"
        return super().say(key, values)


VOICES = [StrictVoice(language) for language in LANGUAGES]


def blanks(text):
    return {blank[1] for blank in BLANK.finditer(text)}


def lacking(keys):
    keys = set(keys)
    assert keys, "the search of the source found nothing"
    return sorted(keys - set(ENGLISH))


@cache
def source(kind, folder=""):
    """Every node of one kind, in the Python source under a folder of the package."""
    files = (PACKAGE / folder).rglob("*.py")
    return [node for file in files for node in nodes_in(file) if isinstance(node, kind)]


@cache
def nodes_in(file):
    return list(ast.walk(ast.parse(file.read_bytes())))


def strings_from(start, folder=""):
    strings = [text for node in source(ast.Constant, folder) for text in literals(node)]
    return [text for text in strings if text.startswith(start)]


def literals(node):
    """The strings that an expression may come to: `"a"`, or `"a" if ... else "b"`."""
    match node:
        case ast.Constant(str(text)) if text:
            return [text]
        case ast.IfExp():
            return literals(node.body) + literals(node.orelse)
    return []


def descendants(ancestor, folder=""):
    """The names of the classes that derive from one."""
    classes = source(ast.ClassDef, folder)
    children = {node.name for node in classes if ancestor in map(ast.unparse, node.bases)}
    return children.union(*(descendants(child, folder) for child in children))


def refusals():
    """Each (code, call) with which the source makes an error, or notes a file's fault."""
    code_at = dict.fromkeys(["PaddlestarError", "_caused", *descendants("PaddlestarError")], 0)
    code_at |= {"fault": 0}  # of a home-made rule, whose number it adds
    code_at |= {"faults.add": 1, "faults.fatal": 1}
    for call in source(ast.Call):
        if (name := ast.unparse(call.func)) in code_at:
            yield from ((code, call) for code in literals(call.args[code_at[name]]))


def test_no_text_is_written_twice_or_in_an_unknown_language():
    files = [tomllib.loads(file.read_text("utf-8")) for file in PACKAGE.rglob("*.toml")]
    paths = Counter(path for file in files for path, _ in _leaves(file, ()))
    assert [path for path, count in paths.items() if count > 1 or path[-1] not in LANGUAGES] == []


@pytest.mark.parametrize("language", ["fi", "sv"])
def test_every_text_is_in_every_language_with_the_same_blanks(language):
    files = [tomllib.loads(file.read_text("utf-8")) for file in PACKAGE.rglob("*.toml")]
    leaves = [leaf for file in files for leaf in _leaves(file, ())]
    texts = {".".join(path[:-1]): text for path, text in leaves if path[-1] == language}
    assert sorted(set(texts) ^ set(ENGLISH)) == []
    assert [key for key in texts if blanks(texts[key]) != blanks(ENGLISH[key])] == []
    assert [key for key in texts if bool(texts[key]) != bool(ENGLISH[key])] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_brace_belongs_to_a_blank(language):
    rest = {key: BLANK.sub("", text) for key, text in catalogue(language).items()}
    assert [key for key, text in rest.items() if set(text) & set("{}")] == []


def test_english_stands_in_for_a_missing_text(tmp_path):
    (tmp_path / "texts.toml").write_text('a.en = "One"\na.fi = "Yksi"\nb.en = "Two"')
    assert texts_under(tmp_path)["fi"] == {"a": "Yksi", "b": "Two"}


def test_a_fourth_language_gets_no_finnish_endings(monkeypatch):
    monkeypatch.setattr(renaming, "catalogue", lambda _: ENGLISH)
    texts = renaming.renamed("star", "de", {"cairo": "Turku"})
    assert texts["star.place.cairo.in"] == "in Turku"
    assert not any("Turu" in text for text in texts.values())


def test_every_error_has_a_text():
    assert lacking(f"error.{code}" for code, _ in refusals()) == []


def test_every_error_is_given_what_its_text_needs():
    for code, call in refusals():
        given = {keyword.arg for keyword in call.keywords}
        given |= {"number"} if ast.unparse(call.func) == "fault" else set()
        if None not in given and ast.unparse(call.func) != "_caused":  # these pass details on
            assert blanks(ENGLISH.get(f"error.{code}", "")) <= given, ast.unparse(call)


def test_every_hint_has_a_text():
    assert lacking(strings_from("hint.")) == []


def test_every_event_of_a_table_has_a_text():
    calls = source(ast.Call, "tables")
    told = [call.args[0] for call in calls if ast.unparse(call.func).endswith(".tell")]
    assert lacking(f"table.event.{kind}" for node in told for kind in literals(node)) == []


@pytest.mark.parametrize("game", game_names())
def test_every_kind_of_event_has_a_text(game):
    classes = source(ast.ClassDef, f"games/{game}")
    bases = {ast.unparse(base) for node in classes for base in node.bases}
    kinds = {snake_case(name) for name in descendants("Event", f"games/{game}") - bases}
    worded = {key.partition(".event.")[2] for key in ENGLISH if key.startswith(f"{game}.")}
    assert kinds
    assert sorted(kinds - worded) == []


@pytest.mark.parametrize("game", game_names())
def test_every_why_has_a_text(game):
    keys = strings_from(f"{game}.why.", f"games/{game}")
    keys += [
        f"{game}.why.{code}"
        for function in source(ast.FunctionDef, f"games/{game}")
        if function.name in WHY_QUESTIONS
        for node in ast.walk(function)
        if isinstance(node, ast.Return)
        for code in literals(node.value)
    ]
    assert lacking(key for key in keys if not key.endswith((".", "_"))) == []  # f-strings' heads


def test_every_verb_of_star_has_a_text():
    moves = [paddlestar.new_game("star", 6, preset).all_moves() for preset in ("ss", "classic")]
    assert lacking(f"star.move.{move.verb}" for each in moves for move in each) == []


def test_every_verb_of_niagara_has_a_text():
    verbs = {"card", "buy", "weather_up", "weather_down", "end"}
    words = {NOTHING: [], LOAD: ["load"], UNLOAD: ["unload"], STEAL: ["steal"]}
    for move in paddlestar.new_game("niagara", 2, "publisher").all_moves():
        if isinstance(move, Trip):
            steps = words[move.first] + ["paddle"] * (move.to != STAY) + words[move.last]
            landings = {NOTHING: ["land", "collect"], LOAD: ["collect"], UNLOAD: ["land"]}
            endings = [[each] for each in landings[move.first]] if move.to == DOCK else [[]]
            verbs |= {"_".join(steps + ending) for ending in endings}
    assert lacking(f"niagara.move.{verb}" for verb in verbs) == []


@pytest.mark.parametrize("game", game_names())
def test_every_preset_rule_and_setting_has_a_name(game):
    box = find_box(game)
    keys = ["name", "blurb"]
    keys += [f"preset.{preset}.{title}" for preset in box.presets for title in ("name", "blurb")]
    for setting in box.settings.values():
        keys += [f"{setting.rule}.name", f"group.{setting.group}"]
        if setting.name != "on":
            keys.append(f"{setting.rule}.setting.{setting.name}")
    assert lacking(f"{game}.{key}" for key in keys) == []


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_the_rules_can_be_told_with_any_one_setting_at_its_extreme(game, preset):
    box = find_box(game)
    usual = box.chapters(box.settle(preset))
    for voice in voices_for(box, preset):
        tell_rules(voice, box, usual)
    for key, setting in box.settings_on(box.settle(preset)).items():
        for value in extremes(setting):
            settings = box.settle(preset, {key: value})
            texts = box.texts(settings)
            changed = [each for each in box.chapters(settings) if each not in usual]
            for voice in [StrictVoice(language, texts=texts) for language in LANGUAGES]:
                tell_rules(voice, box, changed)
                assert all(voice.say(warning, settings) for warning in box.warnings(settings))


def voices_for(box, preset):
    return [StrictVoice(each, texts=box.texts(box.settle(preset))) for each in LANGUAGES]


def tell_rules(voice, box, chapters):
    for chapter in chapters:
        assert voice.say(f"{box.name}.group.{chapter['group']}")
        for part in ("name", "text"):
            assert voice.say(f"{box.name}.{chapter['rule']}.{part}", chapter["values"])


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_all_that_is_offered_or_happens_in_play_can_be_told(name, preset):
    rng, voices = random.Random(1), voices_for(find_box(name), preset)
    for players in (2, 4, find_box(name).most_players):
        game = paddlestar.new_game(name, players, preset, {"round_limit": 30})
        bots = [paddlestar.new_bot(level, seed=players) for level in ("random", "normal")]
        while not game.is_over:
            events = []
            if game.is_chance:
                game.play(None, game.sample_chance(rng), events)
            else:
                seat = game.to_move()[0]
                tell_offers(rng.choice(voices), name, game.offers(seat))
                game.play(seat, rng.choice(bots).choose(game, seat), events)
            for event in events:
                assert f"{name}.{event.rule}.name" in ENGLISH
                for voice in voices:
                    voice.narrate(name, event.to_json())


def tell_offers(voice, game, offers):
    for offer in offers:
        assert voice.say(f"{game}.move.{offer['verb']}", offer)
        if "why" in offer:
            assert voice.say(offer["why"], offer)


def test_the_rules_count_no_students_and_no_ten_tenths():
    box = find_box("star")
    values = {each["rule"]: each["values"] for each in box.chapters(box.settle("ss"))}
    for voice in VOICES:
        assert "0" not in voice.say("star.astronomy_students.text", values["astronomy_students"])
    mounts = VOICES[0].say("star.mounts.text", values["mounts"])
    assert "adds 0.5 to each roll" in mounts
    assert "adds 1 instead" in mounts


def test_a_shot_that_can_miss_is_not_called_sure():
    keys = [key for key in ENGLISH if key.endswith(".fire_sure")]
    assert len(keys) > 1
    assert all("surer" in ENGLISH[key] for key in keys)
