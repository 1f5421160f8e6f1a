"""The tables and switches of one run, as its rules look them up."""

from collections.abc import Mapping

from game.content.tables import Tables
from game.engine.setup import Setup
from game.engine.world import World
from game.modes.common.steps.vocabulary import StepRules
from game.modes.trince import tables as schema
from game.modes.trince.rows import Effect, TableEvent
from game.modes.trince.spectacle.boons import table as boons
from game.modes.trince.spectacle.champions import table as champions
from game.modes.trince.spectacle.footwork import table as footwork
from game.modes.trince.spectacle.gates import table as gates
from game.modes.trince.spectacle.needs import suiting
from game.modes.trince.spectacle.ranks import table as ranks
from game.modes.trince.spectacle.scenery import table as scenery
from game.modes.trince.spectacle.tells import table as tells
from game.modes.trince.spectacle.trophies import table as trophies


class Ruleset(StepRules):
    round_name = "Turn"
    effects: Mapping[str, Effect]
    events: Mapping[str, TableEvent]

    def __init__(self, tables: Tables, setup: Setup) -> None:
        self.tables, self.setup = tables, setup
        self.arena = tables[schema.ARENA]
        self.floor = tables[schema.FLOOR]
        self.releases = setup.releases or self.arena.releases
        self.warriors = tables[schema.WARRIORS]
        self.monsters = tables[schema.MONSTERS]
        self.events = tables[schema.EVENTS]
        self.items = tables[schema.ITEMS]
        self.effects = schema.borne_effects(tables)
        self.hazards = tables[schema.HAZARDS]
        self.boon_list, self.calls = tables[boons.BOONS], tables[boons.CALLS]
        self.twists = suiting(tables[gates.TWISTS], setup.house_rules)
        self.prizes = suiting(tables[gates.PRIZES], setup.house_rules)
        self.spells = tables[schema.SPELLS]
        self.shows = tables[schema.SHOWS]
        self.crowd = tables[schema.CROWD]
        self.guild = tables[schema.GUILD]
        restless = "restless_crowd" in setup.house_rules
        self.restless_crowd = tables[schema.HOUSE_RULES].restless_crowd if restless else None
        self.tells = tables[tells.RULE] if "tells" in setup.house_rules else None
        self.footwork = tables[footwork.RULE] if "footwork" in setup.house_rules else None
        self.scenery = tables[scenery.RULE] if "scenery" in setup.house_rules else None
        self.trophies = tables[trophies.RULE] if "trophies" in setup.house_rules else None
        self.gates = tables[gates.RULE] if "choose_the_gate" in setup.house_rules else None
        self.boons = tables[boons.RULE] if "boons" in setup.house_rules else None
        self.ranks = tables[ranks.RULE] if "ranks" in setup.house_rules else None
        self.tell_numbers = tables[tells.RULE]  # a champion tells even without the house rule
        self.great_blows = tables[tells.BLOWS]
        self.routines = tables[tells.ROUTINES]
        self.throws = tables[tells.THROWS]
        self.champions = tables[champions.CHAMPIONS] if self.gates else {}
        if self.champions:
            self.monsters = {**self.monsters, **self.champions}
        if self.tells:
            self.events = {key: self._marked(key, event) for key, event in self.events.items()}
        self.swap_each_turn = "swap_each_turn" not in setup.switched_off

    def _marked(self, event_id: str, event: TableEvent) -> TableEvent:
        """§11.9"""
        if event_id not in self.throws:
            return event
        return event.model_copy(update={"steps": (tells.MarkStep(throw=event_id),)})

    def knacks_of(self, warrior_id: str) -> list[str]:
        """§12.6 As ids of effects."""
        knacks = self.tables[footwork.KNACKS] if self.footwork else {}
        return [footwork.AS_EFFECT + key for key in knacks if knacks[key].warrior == warrior_id]

    def apparent(self, item_id: str) -> str:
        """The item that this one passes for."""
        return self.items[item_id].looks_like or item_id


TrinceWorld = World[Ruleset]
