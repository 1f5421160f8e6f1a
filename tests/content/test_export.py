"""Tables on their way out: to the terminal, to editors and to other processes."""

import json
import pickle
import re

from game.content.export import as_yaml, json_schema
from game.content.loader import load
from tests.content.armoury import ARENAS, EVENTS, FIGHT, SCHEMAS, WEAPONS, Bench


def test_a_dump_loads_again_to_equal_tables(bench: Bench) -> None:
    bench.write("mod", {"a.svg": "<svg>\n<g/>\n</svg>"})
    tables = bench.load(bench.weapons("'no': {like: axe, name: 'null', damage: 3, art: a.svg}"))
    for write in (as_yaml, json.dumps):
        files = {f"{name}.yaml": write(tables.dump(name)) for name in tables.names}
        files["arenas/all.yaml"] = files.pop("arenas.yaml")
        again = load(SCHEMAS, base=bench.write(write.__name__, files))
        assert again[FIGHT] == tables[FIGHT]
        assert again[WEAPONS] == tables[WEAPONS]
        assert again[EVENTS] == tables[EVENTS]
        assert again[ARENAS] == tables[ARENAS]


def test_yaml_is_laid_out_as_a_modder_would_write_it() -> None:
    tags = ["a", "b"]
    data = {"épée": {"tags": tags, "steps": [{"tags": tags}]}}
    assert as_yaml(data) == "épée:\n  tags: [a, b]\n  steps:\n    - tags: [a, b]\n"


def test_tables_can_be_sent_to_a_worker_process(bench: Bench) -> None:
    tables = bench.load(bench.weapons("sword: {cost: 1}"))
    sent = pickle.dumps(tables)
    copy = pickle.loads(sent)
    assert (copy[WEAPONS], copy[EVENTS], copy.mods) == (
        tables[WEAPONS],
        tables[EVENTS],
        tables.mods,
    )
    assert b"game.content.files.nodes" not in sent


def test_the_editor_schema_takes_what_a_mod_may_write() -> None:
    schema = json_schema(WEAPONS)
    entry = schema["additionalProperties"]
    fields = entry["properties"]
    assert "required" not in entry
    assert entry["additionalProperties"] is False
    assert {"like", "remove"} <= fields.keys()
    assert (fields["cost"]["description"], fields["cost"]["minimum"]) == ("Gold in the shop.", 0)
    assert re.search(fields["cost"]["pattern"], "015")
    ((rolls, effect),) = fields["chart"]["patternProperties"].items()
    assert all(re.search(rolls, key) for key in ("3", "1 - 2", "1–2", "5+"))
    assert effect == {"$ref": "#/definitions/Effect"}
    listed, spelt = schema["definitions"]["Effect"]["anyOf"]
    assert listed["enum"] == ["no_effect", "disarm", "lose_arm"]
    assert re.search(spelt["pattern"], "Lose Arm")
    assert not re.search(spelt["pattern"], "lose_am")


def test_the_editor_schema_of_nested_steps_refers_only_to_what_it_defines() -> None:
    schema = json_schema(EVENTS)
    referred = set(re.findall(r'"#/definitions/(\w+)"', json.dumps(schema)))
    assert referred == set(schema["definitions"])
    assert len(referred) == 2
