# yaml-language-server: $schema=../.schemas/trince/prizes.schema.json
# Under `choose_the_gate`: what a gate pays when its wave is cleared in time. gates.yaml says which
# gates may have which.

potion:
  name: A potion
  help: A healing potion, and a true one.
  art: potion
  steps:
    - {do: give, item: healing_potion}

acclaim:
  name: Acclaim
  help: 4 excited points, to keep for the purse or to spend.
  art: thumb_up
  needs: [boons]
  steps:
    - {do: crowd, points: 4, why: A hard fight won}

surgeon:
  name: The surgeon
  help: Heals 5 wounds as the wave ends.
  art: bandages
  steps:
    - {do: heal, wounds: 5}

knives:
  name: Knives and poison
  help: A throwing knife, and poison for your weapon.
  art: knife
  steps:
    - {do: give, item: throwing_knife}
    - {do: give, item: poison}

extra_boon:
  name: A second boon
  help: Pick two boons after this wave, from two offers.
  art: laurel
  needs: [boons]
  boon: common

rare_boon:
  name: A rare boon
  help: Pick a rare boon after this wave, as well as the usual one.
  art: amulet
  needs: [boons]
  boon: rare

hamper:
  name: A patron’s hamper
  help: A healing potion, and a scroll of stone skin.
  art: scroll
  steps:
    - {do: give, item: healing_potion}
    - {do: give, item: stone_skin}
