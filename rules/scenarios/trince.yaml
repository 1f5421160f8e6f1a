# yaml-language-server: $schema=../.schemas/scenarios.schema.json
# A scenario of Trince's Arena has one warrior. Each line of `releases` is a wave, of monsters'
# ids or levels, and clearing the last is the win.

rat_catcher:
  name: The rat catcher
  about: The cellars under the arena want clearing, and the crowd may as well watch.
  tip: Rats bite best in a pack. Put your back to a wall, where fewer can reach you.
  difficulty: easy
  mode: trince
  sides:
    - fighters: [{name: Borin, look: man, spec: dwarf}]
  releases:
    - [giant_rat, giant_rat, giant_rat]
    - [giant_rat, giant_rat, giant_bat, giant_spider]
    - [giant_rat, giant_rat, giant_rat, wolf, wolf]

the_restless_dead:
  name: The restless dead
  about: They are slow and stupid, and there are a great many of them. You are neither.
  tip: An elf is never pinned. Strike and step away, and the slow ones will never touch you.
  difficulty: medium
  mode: trince
  sides:
    - fighters: [{name: Ilex, look: woman, spec: elf}]
  releases:
    - [skeleton, skeleton, zombie]
    - [zombie, zombie, zombie, ghoul]
    - [mummy, zombie, zombie]

the_witching_hour:
  name: The witching hour
  about: A duel of spells, against things that will not stand still to be hit with a stick.
  tip: Bolt whatever shoots, ward before the big one closes, and heal between the waves.
  difficulty: medium
  mode: trince
  sides:
    - fighters: [{name: Medea, look: woman, spec: wizard}]
  releases:
    - [goblin_archer, goblin_archer, imp]
    - [harpy, imp]
    - [hag, imp]

the_labours:
  name: The labours
  about: Three monsters out of the old stories, and no goblins to warm up on.
  tip: Six potions must last all three. Play to the crowd, for you will need its gifts.
  difficulty: hard
  mode: trince
  sides:
    - fighters: [{name: Alcides, look: man, spec: "barbarian,rune_of_might"}]
  releases:
    - [centaur, harpy]
    - [minotaur]
    - [hydra]
