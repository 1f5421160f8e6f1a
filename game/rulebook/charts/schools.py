"""The charts of the campaign of schools."""

from game.careers.schools import tables as schema
from game.careers.schools.rules.profiles import base_scores
from game.content.tables import Tables
from game.engine.events import signed
from game.modes.warhammer.descriptions import explain, explain_snare
from game.modes.warhammer.forecast import mercy
from game.modes.warhammer.odds import as_written
from game.modes.warhammer.rules.ending import most_that_spares
from game.modes.warhammer.ruleset import tables_of
from game.rulebook.charts import Chart


def charts(tables: Tables) -> dict[str, Chart]:
    warhammer, types = tables_of(tables), tables[schema.TYPES].values()
    kit = {ware: warhammer.takeable[ware] for row in types for ware in row.takes}
    gear = [warhammer.gear[ware] for ware in kit if ware in warhammer.gear]
    snares = [row.missile.snare for row in gear if row.missile and row.missile.snare]
    return {
        "types": Chart(
            ("Type", "Weight", "Speed / Attack / Defence", "Kit", "Trick"),
            [
                (
                    row.name,
                    row.weight,
                    " / ".join(map(str, base_scores(row).values())),
                    ", ".join(
                        kit[ware].name.lower() for ware in row.takes if ware in warhammer.gear
                    ),
                    row.trick,
                )
                for row in types
            ],
        ),
        "attributes": _attributes(tables),
        "kit": Chart(
            ("Kit", "What it does"),
            [
                *(
                    (row.name, explain(warhammer, row))
                    for row in gear
                    if row.modifiers or row.hands_taken
                ),
                *((snare.name, explain_snare(warhammer, snare)) for snare in snares),
            ],
        ),
        "tricks": Chart(
            ("Skill", "What it does"),
            [
                (row.name, explain(warhammer, row))
                for ware, row in kit.items()
                if ware in warhammer.skills
            ],
        ),
        "stances": Chart(
            ("Stance", "What it does"),
            [
                (row.name, explain(warhammer, row, not row.yields))
                for row in warhammer.stances.values()
            ],
        ),
        "missio": _missio(tables),
        "even_types": Chart(
            ("Type", "W"),
            [
                (tables[schema.TYPES][kind].name, signed(more))
                for kind, more in tables[schema.SPECTACLE].even_types.w.items()
                if kind in tables[schema.TYPES]
            ],
        ),
    }


def _attributes(tables: Tables) -> Chart:
    scales = dict(tables[schema.SCALES]).values()
    scores = range(min(scale.low for scale in scales), max(scale.high for scale in scales) + 1)
    rows = [
        [str(score)]
        + [", ".join(f"{stat.upper()} {n}" for stat, n in scale[score].items()) for scale in scales]
        for score in scores
    ]
    return Chart(("Score", *(attribute.capitalize() for attribute in schema.ATTRIBUTES)), rows)


def _missio(tables: Tables) -> Chart:
    rules, base = as_written(tables_of(tables)), tables[schema.CAMPAIGN].missio
    reach = rules.warhammer.bout.favour.reach
    rows = [
        (
            signed(favour) if favour else "0",
            f"{most_that_spares(rules.warhammer, base + favour)} or less",
            f"{mercy(rules, base + favour):.0%}",
        )
        for favour in range(-reach, reach + 1)
    ]
    return Chart(("The loser’s Favour", "Spared on", "Chance"), rows)
