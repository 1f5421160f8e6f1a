# yaml-language-server: $schema=../.schemas/trince/shows.schema.json
# Ways to show off. A warrior may pick one each turn. `plus: repeats` takes 1 off the roll for each
# time that they have already shown off since the last release.

taunt:
  name: Taunt
  help: Play to the crowd. Monsters have +1 to hit you this turn, and each repeat in a wave pays less.
  art: thumb_up
  needs: [monsters_present]
  steps:
    - {do: start, effect: off_guard, turns: 1}
    - do: roll
      title: The taunt
      plus: repeats
      chart:
        0:
          says: They have heard it before
          steps:
            - {do: crowd, points: -1, why: A stale taunt}
        1-2: {says: Nobody hears}
        3-5:
          says: Laughter
          steps:
            - {do: crowd, points: 1, why: A taunt}
        6:
          says: The stands howl
          steps:
            - {do: crowd, points: 2, why: A fine taunt}

trophy:
  name: Trophy
  help: Hold up what you have just killed. It may not go down well, and any monster left has +1 to
    hit you this turn. Each repeat in a wave pays less.
  art: skull
  needs: [kill_this_turn]
  steps:
    - do: check
      that: monsters_present
      steps:
        - {do: start, effect: off_guard, turns: 1}
    - do: roll
      title: The trophy
      plus: repeats
      chart:
        1:
          says: Jeers, and a stone
          steps:
            - {do: throw, art: rock}
            - {do: hurt, wounds: 1, unmodified: true}
            - {do: crowd, points: -1, why: A sorry trophy}
        2-3: {says: A polite murmur}
        4-6:
          says: A roar
          steps:
            - {do: crowd, points: 1, why: A trophy held high}
