# yaml-language-server: $schema=../.schemas/warhammer/gear.schema.json
# Everything that a gladiator can hold or wear. `cost` is in building points.
#
# `kind` is one of:
#   weapon   takes a hand, or both with `two_handed: yes`; two weapons give an extra attack
#   shield   takes a hand; a gladiator carries one at most
#   tool     takes a hand, and makes no attacks
#   armour   is worn; each piece can be worn once
#
# Each line under `modifiers` does one or more of these. Skills and stances use the same list.
#   to_hit, strength, injury   added to a blow. On a weapon, they count for its own blows only
#   foe_save                   makes the target's save so much better (the same goes for this)
#   reroll_misses: yes         a miss is rolled again, once (and for this)
#   attacks, parries           so many more each round
#   save                       makes the save so much better; 1 alone is a save of 6+
#   foe_attacks                added to the attacks of each enemy in contact; only the worst counts
#   foe_strength               added to the Strength of blows taken, for the roll to wound
#   dodge, step_aside          the roll that avoids a hit, or a wound
#   no_attacks, no_parry       yes
#   strikes                    always_first, first (with chargers) or last
#   not_slowed_by              a tag: gear that has it does not make its bearer strike last
#   ignores                    a list of ids from injuries.yaml
#   ignores_shields: yes       the target's shield gives no save
#   ripostes: yes              each parry is followed by a free attack
#   flurry                     so many hits in a round stun, whatever the armour
#   drives_back                inches that a hit shoves its target
#   breaks_away                the roll to leave a lock, while there is something to shoot
#   gives_ground               inches added to a move after a shot or a throw
#   pursues                    inches added to a charge
#   slips_nets                 the roll that avoids a cast net, or gets out of one
# A line can be limited with:
#   when, unless               charging, charged, outnumbered, other_hand_empty, tired or critical
#   using                      a tag that the gear must have
#
# Gear may also have:
#   hands                      1 or 2, in place of `two_handed`
#   reach                      inches from which a weapon strikes, while its bearer is in no lock
#   ignores                    a list of shield and armour: what gives no save against it
#   when                       steps to follow at certain moments: turn_start, turn_end, contact,
#                              hits, wounds, wounded and kills. Skills take it too. For example:
#                                when:
#                                  wounds:
#                                    - {do: heal, wounds: 1}

bare_hands:       # never bought: it is what a gladiator with no weapon strikes with
  name: Bare hands
  kind: weapon
  cost: 0
  modifiers:
    - {foe_save: 1}

dagger:
  name: Dagger
  kind: weapon
  cost: 2
  art: dagger
  modifiers:
    - {foe_save: 1}

hand_weapon:
  name: Hand weapon
  kind: weapon
  cost: 5
  art: hand_weapon

sword:
  name: Sword
  kind: weapon
  cost: 7
  art: sword
  tags: [sword]
  modifiers:
    - {parries: 1}

two_hander:
  name: Two-hander
  kind: weapon
  two_handed: yes
  cost: 15
  art: two_hander
  tags: [heavy_weapon]
  modifiers:
    - {strength: 2, strikes: last}

spear:
  name: Spear
  kind: weapon
  cost: 10
  art: spear
  modifiers:
    - {strikes: always_first}
    - {strength: 1, when: other_hand_empty}

glaive:
  name: Glaive
  kind: weapon
  cost: 10
  art: glaive
  modifiers:
    - {strikes: always_first}
    - {strength: 1, when: other_hand_empty}

trident:
  name: Trident
  kind: weapon
  cost: 10
  art: trident
  modifiers:
    - {strikes: always_first}
    - {strength: 1, when: other_hand_empty}

net:
  name: Net
  kind: tool
  cost: 7
  art: net
  modifiers:
    - {foe_attacks: -1}

buckler:
  name: Buckler
  kind: shield
  cost: 3
  art: buckler
  modifiers:
    - {parries: 1}

small_shield:
  name: Small shield
  kind: shield
  cost: 5
  art: small_shield
  modifiers:
    - {save: 1}

large_shield:
  name: Large shield
  kind: shield
  cost: 10
  art: large_shield
  modifiers:
    - {save: 2}
    - {strikes: last, unless: charging}

tunic:
  name: Tunic
  kind: armour
  cost: 2
  art: tunic

light_armour:
  name: Light armour
  kind: armour
  cost: 5
  art: light_armour
  modifiers:
    - {save: 1}

breastplate:
  name: Breastplate
  kind: armour
  cost: 5
  art: breastplate
  modifiers:
    - {save: 1}

vambraces:
  name: Vambraces
  kind: armour
  cost: 5
  art: vambraces
  modifiers:
    - {save: 1}

greaves:
  name: Greaves
  kind: armour
  cost: 5
  art: greaves
  modifiers:
    - {save: 1}

helmet:
  name: Helmet
  kind: armour
  cost: 3
  art: helmet
  modifiers:
    - {ignores: [stunned]}

# The kit of the gladiator types in schools/types.yaml. `for_sale: no` keeps it out of the builder.
#
# `spare: yes` is a weapon that waits in the belt until there is no other. Gear with a `missile`
# can be shot or thrown once a turn, at any point of a move:
#   name, verb        what flies, and the words on its button
#   range             in inches
#   strength, injury  its S (or else the thrower's), and what it adds to injury rolls
#   shots, volley     how many there are in a bout, and how many fly in one turn
#   stays_in_hand     yes for a bow. Otherwise the last shot is the gear itself, and can be fetched
#   in_contact        yes if it can be used from inside a lock
#   snare             it holds its target until they roll `escape`, and gives them these modifiers
#   art               what is seen to fly, if that is not the gear

curved_bow:
  name: Bow
  kind: tool
  two_handed: yes
  cost: 15
  for_sale: no
  art: curved_bow
  missile:
    name: Arrow
    verb: Shoot
    range: 12
    strength: 4
    shots: 6
    volley: 2
    stays_in_hand: yes
    art: fletched_arrow

javelins:
  name: Javelins
  kind: tool
  cost: 10
  for_sale: no
  art: javelins
  missile: {name: Javelin, range: 10, strength: 5, injury: 1, shots: 3, art: light_javelin}

casting_net:
  name: Casting net
  kind: tool
  cost: 10
  for_sale: no
  art: net
  modifiers:
    - {foe_attacks: -1}
  missile:
    name: Net
    verb: Net
    range: 5
    in_contact: yes
    snare:
      name: Netted
      escape: 4
      modifiers:
        - {to_hit: -1, no_parry: yes}

throwing_spear:
  name: Throwing spear
  kind: weapon
  cost: 12
  for_sale: no
  art: spear
  modifiers:
    - {strikes: always_first}
  missile: {name: Spear, range: 10, strength: 6, injury: 2}

belt_dagger:
  name: Belt dagger
  kind: weapon
  spare: yes
  cost: 2
  for_sale: no
  art: dagger
  modifiers:
    - {foe_save: 1, parries: 1}

studded_glove:
  name: Studded glove
  kind: weapon
  cost: 4
  for_sale: no
  art: studded_glove
  modifiers:
    - {strength: -1}

light_sword:
  name: Light sword
  kind: weapon
  cost: 5
  for_sale: no
  art: sword
  modifiers:
    - {parries: 1, foe_save: 1}

curved_sica:
  name: Curved sica
  kind: weapon
  cost: 7
  for_sale: no
  art: curved_sica
  modifiers:
    - {parries: 1, injury: 1}

square_shield:
  name: Small square shield
  kind: shield
  cost: 5
  for_sale: no
  art: square_shield
  modifiers:
    - {save: 1}

tall_shield:
  name: Tall shield
  kind: shield
  cost: 12
  for_sale: no
  art: tall_shield
  modifiers:
    - {save: 2}

scale_shirt:
  name: Scale shirt
  kind: armour
  cost: 5
  for_sale: no
  art: scale_shirt
  modifiers:
    - {save: 1}

shoulder_guard:
  name: Shoulder guard
  kind: armour
  cost: 5
  for_sale: no
  art: shoulder_guard
  modifiers:
    - {save: 1}

high_greaves:
  name: High greaves
  kind: armour
  cost: 5
  for_sale: no
  art: high_greaves
  modifiers:
    - {save: 1}

smooth_helmet:
  name: Smooth helmet
  kind: armour
  cost: 4
  for_sale: no
  art: smooth_helmet
  modifiers:
    - {ignores: [stunned], slips_nets: 4, save: 1}

crested_helmet:
  name: Crested helmet
  kind: armour
  cost: 3
  for_sale: no
  art: crested_helmet
  modifiers:
    - {ignores: [stunned]}

full_iron:
  name: Full iron
  kind: armour
  cost: 18
  for_sale: no
  art: full_iron
  modifiers:
    - {save: 2, ignores: [stunned]}

# Costumes, by which the stands tell one type from another.
archers_cap: {name: Archer’s cap, kind: armour, cost: 1, for_sale: no, art: archers_cap}
boxers_belt: {name: Boxer’s belt, kind: armour, cost: 1, for_sale: no, art: boxers_belt}
wolfskin: {name: Wolfskin, kind: armour, cost: 1, for_sale: no, art: wolfskin}
plumes: {name: Plumes, kind: armour, cost: 1, for_sale: no, art: plumes}
long_scarf: {name: Long scarf, kind: armour, cost: 1, for_sale: no, art: long_scarf}
greek_cloak: {name: Greek cloak, kind: armour, cost: 1, for_sale: no, art: greek_cloak}

# What the beasts of ../beasts.yaml strike with.
beast_claws: {name: Teeth and claws, kind: weapon, cost: 0, for_sale: no}
beast_tusks:
  name: Tusks
  kind: weapon
  cost: 0
  for_sale: no
  modifiers:
    - {strength: 1, when: charging}
