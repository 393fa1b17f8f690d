"""`paddlestar schema`"""

from paddlestar.cli.terminal import Terminal
from paddlestar.files import rules_schema


def schema() -> None:
    """Print the JSON Schema of rule-set files, for an editor's completion."""
    Terminal().json(rules_schema())
