"""The tables that a save or a replay carries, so that it outlives the mods it was played with."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.careers.registry import GAMES, SCHEMAS
from game.content.faults import BadTables
from game.content.restoring import restore
from game.content.tables import Tables
from game.engine.bounds import OutOfBounds
from game.engine.questions import Illegal
from game.engine.setup import BadSetup
from game.storage.files import Data, StorageError

# What the rules raise when they are run on a world that they could not have made.
_BAD_DATA_ERRORS = (
    LookupError,
    TypeError,
    ValueError,
    AttributeError,
    AssertionError,
    ArithmeticError,
    RuntimeError,
    StopIteration,
    Illegal,
)

# A file may name the stored classes of any game, and a class is known only once it is imported.
_TABLES_OF = {game.id: game.tables for game in GAMES.values()}


def pack_tables(tables: Tables, game: str) -> Data:
    return {table.name: tables.dump(table.name) for table in _TABLES_OF[game]}


def unpack_tables(data: Data) -> Tables:
    return restore(SCHEMAS, data)


@contextmanager
def refusing_bad_data(path: Path) -> Iterator[None]:
    """For data that passed its checksum, yet is not what this version would have written."""
    try:
        yield
    except (BadTables, BadSetup) as error:
        raise StorageError(f"{path} holds a game that cannot be staged: {error}") from error
    except OutOfBounds as error:
        raise StorageError(f"{path} holds an impossible value: {error}.") from error
    except _BAD_DATA_ERRORS as error:
        raise StorageError(f"{path} holds data that Harena does not understand.") from error
