"""Prints the top of a lab's answer: what was found, then the figures behind it."""

from paddlestar.cli.terminal import Terminal
from paddlestar.lab.report.sheet import Bars, Sheet, Table

STYLES = {"bad": "red", "good": "green", "unsure": "yellow", "plain": ""}
MARKS = {"high": "▲", "low": "▼", "": ""}
BAR_WIDTH = 20


def print_sheet(sheet: Sheet, terminal: Terminal) -> None:
    verdict, tone = sheet.verdict
    terminal.line(verdict, f"bold {STYLES[tone]}")
    for sentence, _ in sheet.findings:
        terminal.line(f"  {sentence}")
    for part in sheet.top:
        terminal.line()
        terminal.line(part.title, "bold")
        can_draw = not terminal.console.options.ascii_only
        _print_rows(_bars(part, can_draw) if isinstance(part, Bars) else _table(part), terminal)
    terminal.line()
    terminal.line(sheet.subject, "dim")
    terminal.line(sheet.basis, "dim")


def _bars(chart: Bars, can_draw: bool) -> list[list[str]]:
    rows = []
    for bar in chart.bars:
        ends = sorted(round(chart.across(end) * BAR_WIDTH / 100) for end in (0, bar.value))
        picture = " " * ends[0] + ("█" if can_draw else "#") * (ends[1] - ends[0])
        mark = MARKS[bar.mark] if can_draw else "*" * bool(bar.mark)
        rows.append([bar.name, bar.text, f"({bar.interval})", picture.ljust(BAR_WIDTH), mark])
    return rows


def _table(table: Table) -> list[list[str]]:
    rows = [[f"{text} ({small})" if small else text for text, small in row] for row in table.rows]
    return [table.heads, *rows] if table.heads else rows


def _print_rows(rows: list[list[str]], terminal: Terminal) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *figures in rows:
        cells = [name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]
        terminal.line(("  " + "  ".join(cells)).rstrip())
