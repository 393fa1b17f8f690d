"""The database: each table's heading, and its append-only log."""
