# yaml-language-server: $schema=../.schemas/trince/throws.schema.json
# Under the house rule Tells, each of these takes the place of the steps of the event with its id.
# It is marked at once, and lands after the warrior's phase. great_blows.yaml draws the shapes.

rock:
  name: Rock
  help: Aimed at where you stood. It lands on whoever is there when your turn ends.
  art: rock
  size: 0
  harm: 4

throwing_knife:
  name: Knife
  help: It hits whoever is on the square, and then lies there to be picked up.
  art: knife
  size: 0
  harm: 3
  drops: throwing_knife

torch:
  name: Torch
  help: It singes whoever is on the square, and then lies there burning.
  art: torch
  at: monster
  size: 0
  harm: 1
  fire: true
  drops: torch

firebomb:
  name: Firebomb
  help: It bursts over nine squares, which burn through the next turn.
  art: firebomb
  at: monster
  harm: 6
  fire: true
  leaves: fire
