"""Alembic's scripts. A new kind of entry needs one too, so that older versions keep off."""
