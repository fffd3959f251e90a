"""What storage raises."""


class StorageError(Exception):
    """The database could not be read or written. A failed write has changed nothing."""


class DatabaseInUse(StorageError):
    pass


class DamagedTable(StorageError):
    pass
