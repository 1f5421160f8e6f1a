"""The pits: a stable of Warhammer-stat gladiators, their rivals, and the Overseer."""
