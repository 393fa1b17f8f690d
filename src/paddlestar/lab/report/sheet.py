"""An answer, worded and laid out. The terminal prints its top, and the report all of it."""

from dataclasses import dataclass, field

from paddlestar.engine.data import Json


@dataclass
class Bar:
    name: str
    text: str  # the figure, as it is read
    interval: str
    value: float
    low: float
    high: float
    mark: str = ""  # "high" or "low", if it is more than noise


@dataclass
class Bars:
    title: str
    bars: list[Bar]
    note: str = ""
    line: float | None = None  # what the bars are to be held against
    is_folded: bool = False

    def across(self, value: float) -> float:
        """How far across the chart a value lies, in per cent. The scale always holds zero."""
        ends = [0.0, self.line or 0.0, *(end for bar in self.bars for end in (bar.low, bar.high))]
        return round(100 * (value - min(ends)) / (1.04 * (max(ends) - min(ends)) or 1), 2)


@dataclass
class Table:
    title: str
    heads: list[str]
    rows: list[list[tuple[str, str]]]  # each cell's text, and its small print
    note: str = ""


@dataclass
class Sheet:
    question: str
    subject: str
    verdict: tuple[str, str]  # a sentence and its tone
    findings: list[tuple[str, str]]
    basis: str
    top: list[Bars | Table] = field(default_factory=list)
    rest: list[Bars | Table] = field(default_factory=list)
    lengths: Json | None = None
    heat: Json | None = None
