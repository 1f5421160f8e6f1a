"""The docstrings under a row's fields. Pydantic can read them, but then it slows every start."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise

from pydantic import BaseModel

# Fields that mean the same in every row that has no note of its own on them.
_USUAL = {
    "name": "What players see.",
    "help": "What its tooltip says.",
    "about": "A line of description.",
    "do": "Which step this is.",
}


def note_on(row: type[BaseModel], name: str) -> str:
    rows = (owner for owner in row.__mro__ if name in inspect.get_annotations(owner))
    notes = (_notes_in(owner.__module__).get((owner.__name__, name)) for owner in rows)
    return next(filter(None, notes), _USUAL.get(name, ""))


def note_on_row(row: type[BaseModel]) -> str:
    """Its docstring, or else that of the shared row of the same name."""
    owners = (owner for owner in row.__mro__ if owner.__name__ == row.__name__)
    return next((inspect.cleandoc(owner.__doc__) for owner in owners if owner.__doc__), "")


@cache
def _notes_in(module: str) -> dict[tuple[str, str], str]:
    notes = {}
    for node in ast.walk(ast.parse(inspect.getsource(sys.modules[module]))):
        for pair in pairwise(node.body) if isinstance(node, ast.ClassDef) else ():
            match node, *pair:
                case (
                    ast.ClassDef(name=row),
                    ast.AnnAssign(target=ast.Name(id=field)),
                    ast.Expr(value=ast.Constant(value=str(text))),
                ):
                    notes[row, field] = inspect.cleandoc(text)
    return notes
