"""What trophies ask and explain."""

from game.engine.events import counted, signed
from game.modes.trince.spectacle.trophies.table import Weapon

TAKE = "Take up the {}"
SWAP = "Swap for the {}"
THROW = "Throw the {weapon} at {monster}"
TROPHY = "A trophy"


def describe(weapon: Weapon, uses: int) -> str:
    gives = [f"Attacks from up to {weapon.reach} squares away."] if weapon.reach > 1 else []
    if weapon.damage:
        gives.append(f"{signed(weapon.damage)} damage.")
    thrown = f"Thrown, it takes {counted(weapon.thrown, 'wound')} with no roll."
    return " ".join([*gives, thrown, f"It breaks after {counted(uses, 'use')}."])
