# A net kills nobody. Put a trident in the other hand: it strikes as soon as the net has caught.
net:
  name: Net
  cost: 15
  art: net
  throw_range: 6          # inches; it does not fly as far as a spear
  ignores: [shield, armour]
  chart:
    1-2: no_effect
    3-6:
      says: Caught
      steps:
        - {do: start, effect: netted, turns: 2}   # see effects.yaml
