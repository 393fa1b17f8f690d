"""Rule sets and records, read as people really save and type them."""

from paddlestar.files.records import MOST_RECORD_BYTES, load_record, read_record
from paddlestar.files.rule_sets import RuleSet, load_rules, named_rules, preset_rules, read_rules
from paddlestar.files.schema import rules_schema
from paddlestar.files.writing import write_rules

__all__ = [
    "MOST_RECORD_BYTES",
    "RuleSet",
    "load_record",
    "load_rules",
    "named_rules",
    "preset_rules",
    "read_record",
    "read_rules",
    "rules_schema",
    "write_rules",
]
