from server.services import database, postgres

__all__ = ["database", "postgres"]
