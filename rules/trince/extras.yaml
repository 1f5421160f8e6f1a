# yaml-language-server: $schema=../.schemas/trince/extras.schema.json
# Optional rules. Each is on unless it is switched off.

swap_each_turn:
  name: Swap seats each turn
  help: With several players, the next takes over after every turn. Switched off, each plays on
    until a wave is cleared.
