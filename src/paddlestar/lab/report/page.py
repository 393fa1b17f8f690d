"""The report: one HTML file that needs nothing else, and runs no script."""

from base64 import b64encode
from importlib import resources

from paddlestar.extras import needs_extra
from paddlestar.lab.report.sheet import Sheet
from paddlestar.lab.report.wording import Wording


def page(sheet: Sheet, wording: Wording) -> str:
    with needs_extra("lab"):
        from jinja2 import Environment, PackageLoader, StrictUndefined

    templates = Environment(
        loader=PackageLoader("paddlestar.lab.report", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("report.html").render(
        sheet=sheet, text=wording.text, language=wording.language, tokens=_design_tokens()
    )


def _design_tokens() -> str:
    """The table's own colours and fonts, with the fonts taken inside."""
    web = resources.files("paddlestar") / "web"
    tokens = (web / "tokens.css").read_text("utf-8")
    for font in (web / "fonts").iterdir():
        data = b64encode(font.read_bytes()).decode()
        tokens = tokens.replace(f"fonts/{font.name}", f"data:font/woff2;base64,{data}")
    return tokens
