"""Trince's own steps in words, so that the rulebook says what a table does."""

from game.engine.events import counted, signed
from game.modes.common.steps.words import Wording, amount, as_sentence, span
from game.modes.trince import tables as schema
from game.modes.trince.rows import Effect
from game.modes.trince.steps import verbs
from game.modes.trince.steps.union import RollStep, Step

_WHO = {
    "other": "the other party",
    "warrior": "the warrior",
    "monster": "a random monster",
    "neighbour": "one adjacent enemy",
    "monsters": "each monster",
    "everyone": "everyone",
    "neighbours": "each adjacent enemy",
    "nearest": "the nearest enemy",
    "beside_other": "each monster next to the other party",
    "around_other": "everyone next to the other party",
}
_PLUS = {
    "nothing": "",
    "initiative": " + initiative",
    "kills": " + this wave’s kills",
    "repeats": " − earlier shows in this wave",
}
_IF: dict[str, str] = {
    "hurt": "{who} has lost wounds",
    "out_of_danger": "no enemy could attack {who} in its next phase",
    "arena_empty": "there is no monster",
    "monsters_present": "there is a monster",
    "melee_this_turn": "there was melee this turn",
    "kill_this_turn": "the warrior has killed this turn",
    "low_event_die": "the event die brought an event",
    "bloodied": "{who} has half its wounds or fewer",
    "hale": "{who} has more than half its wounds",
    "surrounded": "{who} is next to two enemies or more",
    "unengaged": "{who} is next to no enemy",
    "by_the_wall": "{who} is next to the wall",
}
_AIMS = {"self": "the user", "adjacent": "an adjacent enemy", "in_sight": "an enemy in sight"}
_TAKES = {
    "nothing": "",
    "one_attack": "as one attack",
    "all_attacks": "for all attacks",
    "whole_turn": "for a whole turn",
}
_TEMPERS = {"runs": "runs", "faints": "faints", "fights": "fights and uses items"}


class TrinceWording(Wording):
    EFFECTS, EVENTS, WHO, IF = schema.EFFECTS, schema.EVENTS, _WHO, _IF

    def effect(self, effect_id: str) -> Effect:
        return schema.all_effects(self.tables)[effect_id]

    def dice(self, step: RollStep) -> str:
        return f"{step.dice}{_PLUS[step.plus]}"

    def ranges(self, step: RollStep) -> list[str]:
        ranges, lines = super().ranges(step), step.chart.lines
        if step.plus != "nothing" and not lines[0].is_open:
            ranges[0] = f"{lines[0].high} or less"
        if step.plus in ("initiative", "kills"):
            ranges[-1] = f"{lines[-1].low}+"
        return ranges

    def has(self, effect: Effect, who: str) -> str:
        return f"there is “{effect.name}”" if effect.weather else super().has(effect, who)

    def gets(self, effect: Effect, who: str) -> str:
        return f"“{effect.name}” sets in" if effect.weather else super().gets(effect, who)

    def verb(self, step: Step, who: str) -> str:
        match step:
            case verbs.HurtStep():
                less = "unmodified" if step.unmodified else "less toughness and armour"
                fire = " to fire" if step.fire else ""
                return f"{who} loses {amount(step.wounds, 'wound')}{fire}, {less}"
            case verbs.HealStep():
                beyond = ", even past the starting number" if step.past_start else ""
                return f"{who} heals {amount(step.wounds, 'wound')}{beyond}"
            case verbs.KnockStep():
                return f"{who} is knocked {counted(step.squares, 'square')} in a random direction"
            case verbs.DriftStep():
                return f"{who} drifts {counted(step.times, 'time')}"
            case verbs.StrikeStep():
                return f"{who} strikes the warrior once"
            case verbs.DropStep():
                where = "on a random square" if step.at == "random" else "there"
                return f"the item “{self.item(step.item)}” lands {where}"
            case verbs.LayStep():
                return self.lay(step.hazard)
            case verbs.ReleaseStep():
                if step.monster:
                    row = self.tables[schema.MONSTERS][step.monster]
                    name = row.name if row.boss else f"one {row.name.lower()}"
                    return f"{name} comes through a random gate"
                return f"a monster of the last one’s {step.same} comes through a random gate"
            case verbs.CrowdStep():
                return f"the crowd gives {signed(step.points)}"
            case verbs.SpectatorStep():
                return _spectator(step)
        return self.help_for_the_warrior(step, who)

    def help_for_the_warrior(self, step: Step, who: str) -> str:
        match step:
            case verbs.ShoveStep():
                return f"{who} is shoved away"
            case verbs.SeverStep():
                return f"{who} loses a part"
            case verbs.StepStep():
                return f"the warrior gets {counted(step.squares, 'free step')}"
            case verbs.RegainStep():
                return "the warrior gets back an attack"
            case verbs.GiveStep() if step.item in self.tables[schema.ITEMS]:
                return f"the warrior is given the item “{self.item(step.item)}”"
        return ""  # a `throw` is only a picture

    def item(self, item_id: str) -> str:
        """Gives its name."""
        gifts = self.tables[schema.ITEMS]
        gift = gifts[item_id]
        if ("item", item_id) not in self.glossary:
            self.glossary["item", item_id] = ""  # its own steps may drop another
            seeming = gifts[gift.looks_like or item_id]
            conditions = [_TAKES[seeming.takes]]
            if needs := " and ".join(_IF[need].format(who="the user") for need in seeming.needs):
                conditions.append(f"if {needs}")
            if seeming.rolls_to_hit:
                conditions.append("on a roll to hit")
            if seeming.uses > 1:
                conditions.insert(0, f"up to {seeming.uses} times")
            disguise = f"It passes for the {seeming.name.lower()}. " if gift.looks_like else ""
            when = ", ".join(filter(None, conditions))
            does = self.clauses(gift.steps, _AIMS[seeming.aim])
            used = f"Used {when}" if when else "When used"
            self.glossary["item", item_id] = f"{disguise}{used}: {does}."
        return gift.name

    def lay(self, hazard_id: str) -> str:
        hazard = self.tables[schema.HAZARDS][hazard_id]
        if ("hazard", hazard_id) not in self.glossary:
            self.glossary["hazard", hazard_id] = ""  # its own steps may lay another
            who = "the first to enter it" if hazard.hidden else "whoever is in it or moves through"
            self.glossary["hazard", hazard_id] = as_sentence(self.clauses(hazard.steps, who))
        side = 2 * hazard.spread + 1
        where = f"{side}×{side} squares away from the warrior" if hazard.spread else "one square"
        time = f" for {counted(hazard.turns, 'turn')}" if hazard.turns else ""
        return f"{hazard.name.lower()} {'hides under' if hazard.hidden else 'covers'} {where}{time}"


def _spectator(step: verbs.SpectatorStep) -> str:
    healer = f"also heals {step.heals} when the event die is {step.heals_on}+"
    tempers = "; ".join(
        f"{span(line.low, line.high)} {_TEMPERS.get(line.value, healer)}" for line in step.temper
    )
    return (
        f"somebody falls in, and the monsters go for them first: {amount(step.wounds, 'wound')},"
        f" M {step.move}, WS {step.weapon_skill}, S {step.strength}, T {step.toughness},"
        f" A {step.attacks}. On a D6: {tempers}"
    )
