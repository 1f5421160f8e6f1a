"""`stored-names.txt` lists each class that a release stored, and its fields."""

from dataclasses import MISSING, fields
from pathlib import Path

import game.careers.registry  # noqa: F401  (it imports every stored class)
from game.engine.stored import CLASSES

RELEASED = (Path(__file__).parent / "samples" / "stored-names.txt").read_text().splitlines()


def test_a_released_class_keeps_its_name_and_fields_and_later_fields_have_defaults():
    for name, *released in map(str.split, RELEASED):
        today = {field.name: field for field in fields(CLASSES[name])}
        assert set(released) <= today.keys(), name
        for later in today.keys() - released:
            assert (today[later].default, today[later].default_factory) != (MISSING, MISSING), name
