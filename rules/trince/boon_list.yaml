# yaml-language-server: $schema=../.schemas/trince/boon_list.schema.json
# Under `boons`: what a warrior may pick after a wave. Each is an effect, with the fields of
# effects.yaml, that lasts the run. docs/modding/trince-boons.md explains the rest.

# Shove

battering_ram:
  name: Battering ram
  help: You shove a square further, and a monster that you slam into something loses 1 more wound.
  art: boon_wall
  families: [Shove]
  needs: [footwork]
  shove: 1
  when:
    slams:
      - {do: hurt, who: other, wounds: 1, unmodified: true}

follow_through:
  name: Follow through
  help: Your first shove in each turn takes no attack, and gives you a free step.
  art: boon_shove
  families: [Shove]
  needs: [footwork]
  once_a: turn
  rare: true
  when:
    shoves:
      - {do: regain}
      - {do: step}

run_them_down:
  name: Run them down
  help: Once a turn, a monster that you shove is hit without a roll this turn, and you get a free
    step to follow it.
  art: boon_speed
  families: [Shove, Footwork]
  needs: [footwork]
  once_a: turn
  when:
    shoves:
      - {do: start, who: other, effect: reeling, turns: 1}
      - {do: step}

bell_ringer:
  name: Bell ringer
  help: The first monster in each wave that you slam into something loses 2 more wounds, and cannot
    attack, this turn or next.
  art: boon_stone
  families: [Shove]
  needs: [footwork]
  once_a: wave
  level: 2
  when:
    slams:
      - {do: start, who: other, effect: cowed, turns: 2}
      - {do: hurt, who: other, wounds: 2, unmodified: true}

skittles:
  name: Skittles
  help: Once a turn, where a monster that you shove stops, each monster next to it loses 2 wounds.
  art: boon_chain
  families: [Shove]
  needs: [footwork]
  once_a: turn
  when:
    shoves:
      - {do: hurt, who: beside_other, wounds: 2, unmodified: true}

# Fire

brand:
  name: Brand
  help: The first monster that you shove in each turn burns, for 2 wounds at the end of the turn.
  art: boon_fire
  families: [Fire, Shove]
  needs: [footwork]
  once_a: turn
  when:
    shoves:
      - {do: start, who: other, effect: burning, turns: 1}

sparks:
  name: Sparks
  help: Your first miss in each turn strikes sparks. The monster burns, for 2 wounds in this turn
    and the next.
  art: boon_luck
  families: [Fire]
  once_a: turn
  when:
    misses:
      - {do: start, who: other, effect: burning, turns: 2}

pyre:
  name: Pyre
  help: Monsters next to one that you kill burn, for 2 wounds at the end of the turn.
  art: boon_deathblow
  families: [Fire, Death-blow]
  when:
    kills:
      - {do: start, who: beside_other, effect: burning, turns: 1}

salamander:
  name: Salamander
  help: Fire does you no harm. A monster that wounds you loses 2 wounds, and burns for 2 more in
    each of two turns.
  art: boon_shield
  families: [Fire]
  fireproof: true
  level: 2
  when:
    wounded:
      - {do: start, who: other, effect: burning, turns: 2}
      - {do: hurt, who: other, wounds: 2, unmodified: true, fire: true}

first_flame:
  name: First flame
  help: As each wave comes in, the nearest monster burns, for 2 wounds in each of two turns.
  art: boon_throw
  families: [Fire]
  when:
    wave_begins:
      - {do: start, who: nearest, effect: burning, turns: 2}

wildfire:
  name: Wildfire
  help: A monster that dies burning bursts. Monsters next to it lose 1 wound, and burn too.
  art: boon_chain
  families: [Fire]
  after: [brand, sparks, pyre, salamander, first_flame, inferno, fire_bolt]
  against: burning
  weight: 4
  when:
    monster_falls:
      - {do: start, who: beside_other, effect: burning, turns: 2}
      - {do: hurt, who: beside_other, wounds: 1, unmodified: true, fire: true}

stoke:
  name: Stoke
  help: Each of your hits on a burning monster does 3 more wounds.
  art: boon_rage
  families: [Fire]
  after: [brand, sparks, pyre, salamander, first_flame, inferno, fire_bolt]
  against: burning
  weight: 4
  when:
    hits:
      - {do: hurt, who: other, wounds: 3, unmodified: true, fire: true}

inferno:
  name: Inferno
  help: Once a wave, when you kill, every monster burns, for 2 wounds in this turn and the next.
  art: boon_whirl
  families: [Fire, Death-blow]
  once_a: wave
  rare: true
  level: 3
  when:
    kills:
      - {do: start, who: monsters, effect: burning, turns: 2}

# Death-blow

cleave:
  name: Cleave
  help: +1 strength, and any kill by your attack is a death-blow, even of a monster that was hurt.
  art: boon_axe
  families: [Death-blow]
  strength: 1
  cleaves: true

onward:
  name: Onward
  help: +1 to hit. A death-blow gives you 2 free steps and one more attack, and your next attack has
    +1 to hit and +2 strength.
  art: boon_step
  families: [Death-blow, Footwork]
  to_hit: 1
  when:
    death_blow:
      - {do: step, squares: 2}
      - {do: regain}
      - {do: start, effect: poised, turns: 2}

terror:
  name: Terror
  help: Once a turn, when you kill, monsters next to the body lose 1 wound, and cannot attack this
    turn.
  art: boon_deathblow
  families: [Death-blow]
  once_a: turn
  when:
    kills:
      - {do: start, who: beside_other, effect: cowed, turns: 1}
      - {do: hurt, who: beside_other, wounds: 1, unmodified: true}

red_harvest:
  name: Red harvest
  help: Your first death-blow in each wave that finds you hurt heals 3 wounds.
  art: boon_blood
  families: [Death-blow]
  once_a: wave
  only_if: [hurt]
  when:
    death_blow:
      - {do: heal, wounds: 3}

rampage:
  name: Rampage
  help: Your first kill in each turn gives you back an attack, and a free step.
  art: boon_rage
  families: [Death-blow]
  once_a: turn
  rare: true
  when:
    kills:
      - {do: regain}
      - {do: step}

# Footwork

matador:
  name: Matador
  help: After you step round a monster, your next attack this turn has +1 to hit and +2 strength.
  art: boon_step
  families: [Footwork]
  needs: [footwork]
  once_a: turn
  when:
    sidesteps:
      - {do: start, effect: poised, turns: 1}

parting_cut:
  name: Parting cut
  help: Once a turn, when you step round a monster, the nearest loses 2 wounds.
  art: boon_blood
  families: [Footwork]
  needs: [footwork]
  once_a: turn
  when:
    sidesteps:
      - {do: hurt, who: nearest, wounds: 2, unmodified: true}

eel:
  name: Eel
  help: Start a turn next to two monsters or more, and you have 2 free steps and +1 attack.
  art: boon_speed
  families: [Footwork]
  only_if: [surrounded]
  when:
    turn_start:
      - {do: step, squares: 2}
      - {do: start, effect: quickened, turns: 1}

back_to_the_wall:
  name: Back to the wall
  help: +1 strength. Start a turn next to the arena’s wall, and you have +1 attack and shrug off 3
    wounds.
  art: boon_wall
  families: [Footwork]
  strength: 1
  only_if: [by_the_wall, monsters_present]
  level: 2
  when:
    turn_start:
      - {do: start, effect: guarded, turns: 1}
      - {do: start, effect: quickened, turns: 1}

whirlwind:
  name: Whirlwind
  help: Once a turn, when you attack, each monster next to you loses 2 wounds.
  art: boon_whirl
  families: [Footwork, Death-blow]
  once_a: turn
  rare: true
  when:
    after_attack:
      - {do: hurt, who: neighbours, wounds: 2, unmodified: true}

hamstring:
  name: Hamstring
  help: The first monster that you wound in each turn loses 1 more, and cannot move that turn. You
    get a free step.
  art: boon_spikes
  families: [Footwork, Turning]
  once_a: turn
  rare: true
  when:
    wounds:
      - {do: start, who: other, effect: rooted, turns: 1}
      - {do: hurt, who: other, wounds: 1, unmodified: true}
      - {do: step}

# Turning blows on monsters

goad:
  name: Goad
  help: A monster that is caught by another’s great blow loses 4 more wounds.
  art: boon_rage
  families: [Turning]
  needs: [tells]
  when:
    turns_blow:
      - {do: hurt, who: other, wounds: 4, unmodified: true}

riposte:
  name: Riposte
  help: When a great blow misses you, your next attack has +1 to hit and +2 strength.
  art: boon_parry
  families: [Turning]
  needs: [tells]
  when:
    evades:
      - {do: start, effect: poised, turns: 1}

overreach:
  name: Overreach
  help: The first monster in each turn whose great blow misses you loses 1 wound, and is hit without
    a roll next turn.
  art: boon_eye
  families: [Turning]
  needs: [tells]
  once_a: turn
  when:
    evades:
      - {do: start, who: other, effect: reeling, turns: 1}
      - {do: hurt, who: other, wounds: 1, unmodified: true}

ringmaster:
  name: Ringmaster
  help: Once a wave, when a great blow hurts a monster, you gain 2 excited points and heal 1 wound.
  art: boon_crowd
  families: [Turning, Crowd]
  needs: [tells]
  once_a: wave
  level: 2
  when:
    turns_blow:
      - {do: crowd, points: 2, why: A blow turned}
      - {do: heal, wounds: 1}

executioner:
  name: Executioner
  help: Each of your hits on a reeling monster does 3 more wounds.
  art: boon_axe
  families: [Turning, Shove]
  after: [overreach, run_them_down, grudge]
  against: reeling
  weight: 4
  level: 3
  when:
    hits:
      - {do: hurt, who: other, wounds: 3, unmodified: true}

untouchable:
  name: Untouchable
  help: When a great blow misses you, you have +1 attack and shrug off 2 wounds next turn.
  art: boon_shield
  families: [Turning]
  needs: [tells]
  rare: true
  when:
    evades:
      - {do: start, effect: quickened, turns: 1}
      - {do: start, effect: braced, turns: 1}

# Crowd

showman:
  name: Showman
  help: After you show off, your next attack has +1 to hit and +2 strength.
  art: boon_crowd
  families: [Crowd]
  when:
    shows_off:
      - {do: start, effect: poised, turns: 2}

hail_of_stones:
  name: Hail of stones
  help: When you show off, the crowd stones the nearest monster for 2 wounds.
  art: boon_stone
  families: [Crowd]
  only_if: [monsters_present]
  when:
    shows_off:
      - {do: throw, who: nearest, art: rock}
      - {do: hurt, who: nearest, wounds: 2, unmodified: true}

darling:
  name: Darling of the stands
  help: Clear a wave with more than half your wounds, and you gain 3 excited points.
  art: boon_coin
  families: [Crowd]
  only_if: [hale]
  when:
    wave_cleared:
      - {do: crowd, points: 3, why: Their darling}

knife_seller:
  name: Knife seller
  help: As each wave comes in, an admirer throws you two knives.
  art: boon_throw
  families: [Crowd, Trophy]
  when:
    wave_begins:
      - {do: give, item: throwing_knife}
      - {do: give, item: throwing_knife}

underdog:
  name: Underdog
  help: Once a wave, when you are wounded, you heal 2 wounds and the crowd throws you a knife.
  art: boon_heart
  families: [Crowd]
  once_a: wave
  level: 3
  when:
    wounded:
      - {do: heal, wounds: 2}
      - {do: give, item: throwing_knife}

fighting_draught:
  name: Fighting draught
  help: Whenever you use an item, you have +1 attack and shrug off 3 wounds this turn.
  art: boon_potion
  families: [Crowd]
  only_if: [monsters_present]
  level: 4
  when:
    uses_item:
      - {do: start, effect: quickened, turns: 1}
      - {do: start, effect: guarded, turns: 1}

lions_roar:
  name: Lion’s roar
  help: Once a wave, when you show off, each monster loses 1 wound, and none can attack this turn.
  art: boon_rage
  families: [Crowd]
  once_a: wave
  only_if: [monsters_present]
  rare: true
  when:
    shows_off:
      - {do: start, who: monsters, effect: cowed, turns: 1}
      - {do: hurt, who: monsters, wounds: 1, unmodified: true}

# Trophies

butcher:
  name: Butcher
  help: The first monster in each wave that lives through your wound loses a part, and 2 more
    wounds.
  art: boon_trophy
  families: [Trophy]
  needs: [trophies]
  once_a: wave
  when:
    wounds:
      - {do: sever, who: other}
      - {do: hurt, who: other, wounds: 2, unmodified: true}

open_veins:
  name: Open veins
  help: A monster whose part you take loses 2 wounds, and bleeds 1 in every turn from then on.
  art: boon_blood
  families: [Trophy]
  needs: [trophies]
  when:
    takes_part:
      - {do: start, who: other, effect: bleeding}
      - {do: hurt, who: other, wounds: 2, unmodified: true}

grisly_prize:
  name: Grisly prize
  help: When you take a part, every monster loses 2 wounds, and those next to you cannot attack this
    turn.
  art: boon_deathblow
  families: [Trophy, Crowd]
  needs: [trophies]
  level: 4
  when:
    takes_part:
      - {do: start, who: neighbours, effect: cowed, turns: 1}
      - {do: hurt, who: monsters, wounds: 2, unmodified: true}

javelin_arm:
  name: Javelin arm
  help: Once a turn, a weapon that you throw does 2 more wounds, and gives you back the attack.
  art: boon_throw
  families: [Trophy]
  needs: [trophies]
  once_a: turn
  when:
    throws:
      - {do: hurt, who: other, wounds: 2, unmodified: true}
      - {do: regain}

headsman:
  name: Headsman
  help: The first monster in each turn that lives through your wound loses a part.
  art: boon_axe
  families: [Trophy]
  needs: [trophies]
  once_a: turn
  rare: true
  level: 5
  when:
    wounds:
      - {do: sever, who: other}

# The barbarian's own

blood_price:
  name: Blood price
  help: While you are hurt, your first hit in each turn does 2 more wounds.
  art: boon_coin
  families: [Death-blow]
  warrior: barbarian
  weight: 3
  once_a: turn
  only_if: [hurt]
  when:
    hits:
      - {do: hurt, who: other, wounds: 2, unmodified: true}

wild_swing:
  name: Wild swing
  help: Once a turn, when you miss, each monster next to you loses 3 wounds.
  art: boon_whirl
  families: [Death-blow]
  warrior: barbarian
  weight: 3
  once_a: turn
  when:
    misses:
      - {do: hurt, who: neighbours, wounds: 3, unmodified: true}

last_stand:
  name: Last stand
  help: Start a turn with half your wounds or fewer, and you have +1 attack, +2 strength and a free
    step, and shrug off 2 wounds.
  art: boon_rage
  families: [Footwork]
  warrior: barbarian
  weight: 3
  only_if: [bloodied, monsters_present]
  level: 2
  when:
    turn_start:
      - {do: start, effect: quickened, turns: 1}
      - {do: step}
      - {do: start, effect: enraged, turns: 1}
      - {do: start, effect: braced, turns: 1}

war_cry:
  name: War cry
  help: When you show off, each monster next to you is shoved away.
  art: boon_crowd
  families: [Shove, Crowd]
  warrior: barbarian
  weight: 3
  needs: [footwork]
  only_if: [monsters_present]
  level: 4
  when:
    shows_off:
      - {do: shove, who: neighbours}

# The dwarf's own

anvil:
  name: Anvil
  help: A monster that wounds you loses 4 wounds itself.
  art: boon_spikes
  families: [Turning]
  warrior: dwarf
  weight: 3
  when:
    wounded:
      - {do: hurt, who: other, wounds: 4, unmodified: true}

shield_wall:
  name: Shield wall
  help: After you shove, you shrug off the next 3 wounds of this turn.
  art: boon_shield
  families: [Shove]
  warrior: dwarf
  weight: 3
  needs: [footwork]
  when:
    shoves:
      - {do: start, effect: guarded, turns: 1}

grudge:
  name: Grudge
  help: A monster that wounds you loses 2 wounds and is hit without a roll next turn, and you have
    +1 attack.
  art: boon_blood
  families: [Turning]
  warrior: dwarf
  weight: 3
  level: 2
  when:
    wounded:
      - {do: start, who: other, effect: reeling, turns: 1}
      - {do: start, effect: quickened, turns: 1}
      - {do: hurt, who: other, wounds: 2, unmodified: true}

stonecutter:
  name: Stonecutter
  help: A monster that you slam into something loses a part.
  art: boon_pit
  families: [Shove, Trophy]
  warrior: dwarf
  weight: 3
  needs: [footwork, trophies]
  once_a: turn
  level: 4
  when:
    slams:
      - {do: sever, who: other}

# The elf's own

skirmisher:
  name: Skirmisher
  help: As each wave comes in, the nearest monster loses 2 wounds, and you have +1 attack and +2
    strength for the first turn.
  art: boon_bow
  families: [Footwork]
  warrior: elf
  weight: 3
  when:
    wave_begins:
      - {do: hurt, who: nearest, wounds: 2, unmodified: true}
      - {do: start, effect: quickened, turns: 1}
      - {do: start, effect: enraged, turns: 1}

thousand_cuts:
  name: A thousand cuts
  help: A monster that you hit bleeds 1 wound a turn, for two turns.
  art: boon_whirl
  families: [Trophy]
  warrior: elf
  weight: 3
  when:
    hits:
      - {do: start, who: other, effect: bleeding, turns: 2}

dancer:
  name: Dancer
  help: Each time that you hit, you get a free step, and shrug off the next 3 wounds of this turn.
  art: boon_luck
  families: [Footwork]
  warrior: elf
  weight: 3
  level: 2
  when:
    hits:
      - {do: step}
      - {do: start, effect: guarded, turns: 1}

mirror_step:
  name: Mirror step
  help: You have a second dodge, on a 5 or 6, and a monster whose hit you dodge loses 3 wounds.
  art: boon_step
  families: [Turning]
  warrior: elf
  weight: 3
  save: 5
  level: 4
  when:
    saves:
      - {do: hurt, who: other, wounds: 3, unmodified: true}

# The wizard's own

fire_bolt:
  name: Fire bolt
  help: A monster that your spell strikes burns, for 2 wounds in this turn and the next.
  art: firebomb
  families: [Fire]
  warrior: wizard
  weight: 3
  when:
    casts:
      - {do: start, who: other, effect: burning, turns: 2}

force_bolt:
  name: Force bolt
  help: A monster that your spell strikes is shoved away from you.
  art: boon_spell
  families: [Shove]
  warrior: wizard
  weight: 3
  needs: [footwork]
  when:
    casts:
      - {do: shove, who: other}

blink:
  name: Blink
  help: You have +1 power, and your first spell in each wave gives you 3 free steps.
  art: boon_eye
  families: [Footwork]
  warrior: wizard
  weight: 3
  once_a: wave
  only_if: [monsters_present]
  power: 1
  level: 2
  when:
    casts:
      - {do: step, squares: 3}

forked_bolt:
  name: Forked bolt
  help: Monsters next to one that your spell strikes lose 2 wounds.
  art: boon_chain
  families: [Turning]
  warrior: wizard
  weight: 3
  level: 4
  when:
    casts:
      - {do: hurt, who: beside_other, wounds: 2, unmodified: true}
