"""SQLite storage. It knows neither Discord nor any game."""

from storage.errors import DatabaseInUse, StorageError
from storage.store import Store, open_store

__all__ = ["DatabaseInUse", "StorageError", "Store", "open_store"]
