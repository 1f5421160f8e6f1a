# yaml-language-server: $schema=../.schemas/warhammer/hazards.schema.json
# What terrain does. Each hazard is one blow that cannot miss or be dodged or parried: the victim
# rolls to save, the hazard to wound, and so on as in any attack. `injury` is added to the injury roll.

reach: 1                # knocked down within this many inches of a pit or brazier, a fighter falls on it

spike_pit: {strength: 5, injury: 1}
brazier: {strength: 4}
portcullis: {strength: 6, injury: 1}    # against anyone beneath it when a lever drops it
