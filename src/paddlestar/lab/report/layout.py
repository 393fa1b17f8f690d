"""Lays out the answer to each of the lab's questions."""

from paddlestar.engine.data import Json
from paddlestar.games.shelf import find_box
from paddlestar.lab.comparison import real_changes
from paddlestar.lab.findings import crash_finding
from paddlestar.lab.report.pictures import heat_map, histogram
from paddlestar.lab.report.sheet import Bar, Bars, Sheet, Table
from paddlestar.lab.report.wording import Wording

BUSIEST_PLACES = 12


def lay_out(question: str, summary: Json, language: str) -> Sheet:
    layout = Layout(question, summary, language)
    {
        "run": layout.run,
        "compare": layout.compare,
        "ablate": layout.ablate,
        "tune": layout.tune,
        "duel": layout.duel,
    }[question]()
    layout.crashes()
    return layout.sheet


class Layout(Wording):
    def __init__(self, question: str, summary: Json, language: str) -> None:
        super().__init__(summary, language)
        self.summary = summary
        self.game = summary["game"]
        self.sheet = Sheet(
            self.text(f"lab.question.{question}"),
            f"{self.text(f'{self.game}.name')}: {self.rules_name(self.game, summary)}",
            (self.say(summary["verdict"]), summary["verdict"]["tone"]),
            [(self.say(finding), finding["tone"]) for finding in summary["findings"]],
            self.say(summary["basis"]),
        )

    def run(self) -> None:
        summary, sheet = self.summary, self.sheet
        if not summary["games"]:
            return
        box = find_box(self.game)
        observer = box.observer(box.new_game(summary["players"], summary["settings"]).rulebook)
        about = summary["verdict"]["values"]
        groups = sorted(summary["groups"], key=lambda group: not _has_member(group, about))
        sheet.top = [self._group(group, summary) for group in groups]
        sheet.rest = [self._endings(), self._course(), self._rules()]
        for fact, figures in summary["rounds_by"].items():
            bars = [
                self._bar(self.text(observer.name_of(fact, f["id"])), f, "mean") for f in figures
            ]
            title, note = self.text(f"{self.game}.lab.fact.{fact}"), self.text("lab.note.rounds_by")
            sheet.rest += [Bars(title, bars, note, is_folded=True)] if bars else []
        sheet.lengths = histogram(summary["rounds"])
        if chart := observer.chart():
            sheet.heat = heat_map(chart, observer, summary["places"], self)
            busiest = sheet.heat["named"][:BUSIEST_PLACES]
            bars = [self._bar(name, figure, "mean", "2") for name, figure in busiest]
            sheet.heat["busiest"] = Bars(self.text("lab.title.busiest"), bars)

    def compare(self) -> None:
        a, b = (self.rules_name(self.game, rules) for rules in (self.summary, self.summary["b"]))
        self.sheet.subject = f"{self.text(f'{self.game}.name')}. A: {a}. B: {b}"
        changes = self.summary["differences"]
        if real := real_changes(changes):
            self.sheet.top = [self._changes(self.text("lab.title.real"), real, "A", "B")]
        if noise := [change for change in changes if not change["real"]]:
            table = self._changes(self.text("lab.title.noise"), noise, "A", "B")
            (self.sheet.rest if real else self.sheet.top).append(table)

    def ablate(self) -> None:
        rules, sheet = self.summary["rules"], self.sheet
        bars = []
        for rule in rules:
            length = next(change for change in rule["differences"] if change["id"] == "rounds")
            bars.append(self._bar(self._rule_name(rule), length, "change", "change"))
            bars[-1].mark = ("high" if length["change"] > 0 else "low") if length["real"] else ""
            if real := real_changes(rule["differences"]):
                heads = self.text("lab.head.with"), self.text("lab.head.without")
                sheet.rest.append(self._changes(self._rule_name(rule), real, *heads))
        if bars:
            sheet.top.append(
                Bars(self.text("lab.title.ablated"), bars, self.text("lab.note.ablated"), 0)
            )
        skipped: dict[str, list[str]] = {}
        for rule in self.summary["skipped"]:
            skipped.setdefault(self.say(rule["why"]), []).append(self.text(rule["name"]))
        if rows := [[(", ".join(names), why)] for why, names in skipped.items()]:
            sheet.top.append(Table(self.text("lab.title.skipped"), [], rows))

    def tune(self) -> None:
        rows = []
        for change in self.summary["changes"]:
            name = ": ".join(dict.fromkeys(map(self.text, (change["rule"], change["name"]))))
            was, now = (self._setting(change["kind"], change[key]) for key in ("was", "now"))
            rows.append([(name, change["setting"]), (was, ""), (now, "")])
        if rows:
            heads = ["", self.text("lab.head.before"), self.text("lab.head.after")]
            self.sheet.top.append(Table(self.text("lab.title.changes"), heads, rows))
        for when, part in ("after", self.sheet.top), ("before", self.sheet.rest):
            for group in self.summary[when]["groups"][:1]:
                bars = self._group(group, self.summary[when])
                bars.title = f"{self.text(f'lab.head.{when}')}: {bars.title}"
                part.append(bars)

    def duel(self) -> None:
        bars = [self._bar(each["bot"], each, "rating", "0") for each in self.summary["ratings"]]
        note = self.text("lab.note.ratings", bot=self.summary["bots"][-1])
        scores = []
        for pair in self.summary["pairs"]:
            name, estimate = f"{pair['bot']} – {pair['against']}", pair["estimate"]
            scores.append(self._bar(name, estimate, "score", "share"))
            scores[-1].mark = ("high" if estimate["score"] > 0.5 else "low") if pair["real"] else ""
        self.sheet.top = [
            Bars(self.text("lab.title.ratings"), bars, note, 0),
            Bars(self.text("lab.title.pairs"), scores, self.text("lab.note.pairs"), 0.5),
        ]

    def crashes(self) -> None:
        if count := self.summary["crashed"]:
            self.sheet.findings.insert(0, (self.say(crash_finding(count)), "bad"))
            rows = [
                [(f"{crash['study']}/{crash['game']}", crash["error"])]
                for crash in self.summary["crashes"]
            ]
            self.sheet.top.append(Table(self.text("lab.title.crashes"), [], rows))

    def _bar(self, name: str, figure: Json, key: str, unit: str = "1") -> Bar:
        value = figure[key]
        low, high = (value, value) if figure["low"] is None else (figure["low"], figure["high"])
        return Bar(name, self.figure(value, unit), self.interval(figure, unit), value, low, high)

    def _cell(self, figure: Json, key: str, unit: str) -> tuple[str, str]:
        return self.figure(figure[key], unit), self.interval(figure, unit)

    def _group(self, group: Json, summary: Json) -> Bars:
        bars = []
        for member in group["members"]:
            bars.append(
                self._bar(self.say(member["name"]), member["estimate"], "win_share", "share")
            )
            bars[-1].mark = member["stands_out"] or ""
        even = summary["even_share"]
        note = self.text("lab.note.even", even=self.figure(even, "share"))
        return Bars(self.say(group["title"]), bars, note, even)

    def _endings(self) -> Bars:
        bars = [
            self._bar(self.text(f"{self.game}.lab.ending.{each['id']}"), each, "share", "share")
            for each in self.summary["endings"]
        ]
        nobody = self.text("lab.figure.undecided")
        bars.append(self._bar(nobody, self.summary["undecided"], "share", "share"))
        return Bars(self.text("lab.title.endings"), bars)

    def _course(self) -> Table:
        figures = [
            ("rounds", "mean", "1"),
            ("lost_turns", "mean", "1"),
            *[("leader", "win_share", "share")] * bool(self.summary["leader"]["games"]),
            ("shared", "share", "share"),
        ]
        rows = [
            [(self.text(f"lab.figure.{name}"), ""), self._cell(self.summary[name], key, unit)]
            for name, key, unit in figures
        ]
        return Table(self.text("lab.title.course"), [], rows)

    def _rules(self) -> Table:
        rules = sorted(self.summary["rules"], key=lambda rule: -rule["times"]["mean"])
        parts = [("games", "share", "share"), ("times", "mean", "2")]
        if any(rule["pounds"]["mean"] for rule in rules):
            parts.append(("pounds", "mean", "pounds"))
        names = {rule["id"]: self.text(f"{self.game}.{rule['id']}.name") for rule in rules}
        rows = [
            [(names[rule["id"]], "")]
            + [
                self._cell(rule[part], key, unit) if rule[part][key] else ("–", "")
                for part, key, unit in parts
            ]
            for rule in rules
            if rule["games"]["share"]
        ]
        quiet = [names[rule["id"]] for rule in rules if not rule["games"]["share"]]
        note = self.text("lab.note.quiet", rules=quiet) if quiet else ""
        heads = ["", *(self.text(f"lab.head.{part}") for part, _, _ in parts)]
        return Table(self.text("lab.title.rules"), heads, rows, note)

    def _changes(self, title: str, changes: list[Json], a: str, b: str) -> Table:
        rows = []
        for change in changes:
            unit, step = ("share", "points") if change["unit"] == "share" else ("1", "change")
            sides = [self._cell(change[side], "value", unit) for side in ("a", "b")]
            rows.append(
                [(self.say(change["name"]), ""), *sides, self._cell(change, "change", step)]
            )
        return Table(title, ["", a, b, self.text("lab.head.change")], rows)

    def _rule_name(self, rule: Json) -> str:
        return " + ".join(self.text(each["name"]) for each in [rule, *rule["with"]])

    def _setting(self, kind: str, value: int) -> str:
        if kind == "switch":
            return self.text("lab.on" if value else "lab.off")
        return self.figure(value, "pounds" if kind == "pounds" else "0")


def _has_member(group: Json, values: Json) -> bool:
    """The chart that a verdict is about goes beside it."""
    return any(member["name"]["values"] == values for member in group["members"])
