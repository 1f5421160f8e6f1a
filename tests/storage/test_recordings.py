"""A save with a good checksum, whose world names an entity that does not exist."""

from dataclasses import replace

import pytest

from game.bots.simulation.series import Series
from game.engine.bounds import OutOfBounds
from game.engine.setup import HUMAN
from game.modes.trince.components import Fears, Run
from game.storage.inventory import of_saves
from game.storage.recordings import check_entities
from game.storage.slots import FIGHT
from tests.storage.editing import set_every
from tests.storage.games import saved_fight


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [
        ("owner", 999, "engine.Limb.owner names entity 999, which does not exist"),
        ("attached", [-1], "engine.Body.attached names entity -1, which does not exist"),
        ("spawned", 1, "spawned must be at least"),
    ],
)
def test_such_a_save_is_refused_with_the_name_of_the_field(tables, field, value, words):
    path = saved_fight(tables) / "fight.json"
    data = FIGHT.read(path)
    set_every(data, field, value)
    FIGHT.write(path, data)
    (save,) = of_saves(whole=True)
    assert not save.ok
    assert words in save.note


def test_only_a_list_may_name_an_entity_that_is_gone(tables):
    world = Series("trince", tables, (HUMAN,), 0).rules(0).begin()
    ((arena, run),) = world[Run].items()
    gone = world.spawn()
    world.put(run.warrior, Fears(faced=(gone,)))
    check_entities(world)
    world.put(arena, replace(run, warrior=gone))
    with pytest.raises(OutOfBounds, match=rf"trince\.Run\.warrior names entity {gone},"):
        check_entities(world)
