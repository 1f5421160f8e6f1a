# yaml-language-server: $schema=../.schemas/trince/knacks.schema.json
# Under `footwork`: traits for the warriors who seldom get away from monsters, and so take more
# great blows than the elf. Each is an effect, with the fields of effects.yaml.

bloodlust:
  name: Bloodlust
  help: Each kill heals 1 wound, and gives a free step.
  art: heart
  warrior: barbarian
  when:
    kills:
      - {do: heal, wounds: 1}
      - {do: step}

stout:
  name: Stout
  help: +1 armour, which counts against great blows too.
  art: ward
  warrior: dwarf
  armour: 1

afterglow:
  name: Afterglow
  help: After you cast a spell, you shrug off the next 2 wounds of this turn.
  art: boon_spell
  warrior: wizard
  when:
    casts:
      - {do: start, effect: braced, turns: 1}
