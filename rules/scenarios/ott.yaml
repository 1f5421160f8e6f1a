# yaml-language-server: $schema=../.schemas/scenarios.schema.json
# A scenario sets up one fight. The player takes the first side.
#
#   spec   a fighter's build, gear and settings, as on the command line
#   at     [right of, nearer than] the centre of the arena, in inches
#   goal   {survive: ROUNDS}, or {fell: NAME, within: ROUNDS}; without it, the last side wins

mind_the_edge:
  name: Mind the edge
  about: They have sent you out with no weapon. But old Crassus has no legs, and sits by the great pit.
  tip: Attack from the side away from the pit, and declare a push. No armour stops the spikes.
  difficulty: easy
  mode: ott
  arena: spike_pits
  sides:
    - fighters: [{name: Vespa, look: woman, spec: "agile,shield", at: [-7.5, 0]}]
    - fighters: [{name: Crassus, look: man, spec: "flail,shield,armour,legs=0", at: [-2.4, 0]}]

two_on_one:
  name: Two on one
  about: Two novices against the pride of the school. Neither of you would last alone.
  tip: Close in together, so that he is rolling against one of you on every turn of the round.
  difficulty: easy
  mode: ott
  arena: great_oval
  house: [all_out]
  sides:
    - fighters:
        - {name: Castor, look: man, spec: "sword,shield", at: [-8, -1]}
        - {name: Pollux, look: man, spec: "trident,shield", at: [-8, 1]}
    - fighters: [{name: Taurus, look: man, spec: "brutal,flail,shield", at: [7, 0]}]

the_gatekeeper:
  name: The gatekeeper
  about: Two hired blades want your sister. She waits just inside the gate, and you by the lever.
  tip: Whoever attacks Esca must stand beneath the portcullis. Keep her there, and pull the lever.
  difficulty: medium
  mode: ott
  arena: iron_gates
  house: [wall_slam]
  sides:
    - fighters:
        - {name: Janus, look: man, spec: "agile,sword", at: [-8.4, 0.1]}
        - {name: Esca, look: woman, spec: "sword,shield,armour", at: [0, -2.1]}
    - fighters:
        - {name: Gallus, look: man, spec: "axe,shield,armour", at: [0, -6.5]}
        - {name: Sura, look: woman, spec: "sword,shield,armour", at: [1.4, -7.4]}

the_long_throw:
  name: The long throw
  about: The informer is a whole arena away, and the guards will have him out of it in two rounds.
  tip: You will never reach him. Run until he is within 12 inches, find a clear line, and throw.
  difficulty: medium
  mode: ott
  arena: spike_pits
  house: [throw_any]
  sides:
    - fighters:
        - {name: Diana, look: woman, spec: "brutal,trident,trident", at: [-8.5, -0.7]}
        - {name: Orion, look: man, spec: "brutal,trident,trident", at: [-8.5, 0.7]}
    - fighters: [{name: Delator, look: man, spec: "legs=1", at: [7.5, 0]}]
  goal: {fell: Delator, within: 2}

run_rabbit:
  name: Run, rabbit
  about: No weapon, two hunters, and a promise of freedom if you are still alive in five rounds.
  tip: You are faster than they are. Stay just out of reach, and if you are caught, push.
  difficulty: medium
  mode: ott
  arena: ring_of_fire
  sides:
    - fighters: [{name: Lepus, look: man, spec: "agile,shield", at: [0, 0]}]
    - fighters:
        - {name: Molossus, look: man, spec: "brutal,hammer", at: [-10, 0]}
        - {name: Lupa, look: woman, spec: "brutal,axe", at: [10, 0]}
  goal: {survive: 5}

the_lions_share:
  name: The lion’s share
  about: Two scarred veterans, you, and a lion that goes for whoever is most hurt.
  tip: The lion is your ally while you are whole. Do not wait, but fall on them while it is at work.
  difficulty: medium
  mode: ott
  arena: great_oval
  sides:
    - fighters: [{name: Androcles, look: man, spec: "agile,sword,shield", at: [-9, 0]}]
    - fighters:
        - {name: Scaeva, look: man, spec: "brutal,flail,armour,arms=1", at: [5, -1]}
        - {name: Mucia, look: woman, spec: "brutal,trident,armour,arms=1", at: [5, 0.6]}
  beasts: [{beast: lion, at: [6.8, -0.2]}]

last_stand:
  name: Last stand
  about: One against three, with a pit at your back.
  tip: Keep the pit between you and two of them, and let the spikes deal with the third.
  difficulty: hard
  mode: ott
  arena: spike_pits
  house: [wall_slam]
  sides:
    - fighters: [{name: Ursa, look: woman, spec: "brutal,flail,shield,armour", at: [0, 2.3]}]
    - fighters: [{spec: sword}, {spec: spear}, {spec: axe}]

the_tyrant:
  name: The tyrant
  about: The emperor plays at gladiators, behind two guards who do not. You have until the trumpets.
  tip: Only Commodus matters. Tie up the guards with one fighter, and send the other round them.
  difficulty: hard
  mode: ott
  arena: ring_of_fire
  house: [all_out, wall_slam, throw_any]
  sides:
    - fighters:
        - {name: Narcissus, look: man, spec: "brutal,hammer,shield", at: [-8.5, -0.8]}
        - {name: Marcia, look: woman, spec: "agile,sword,spear", at: [-8.5, 0.8]}
    - fighters:
        - {name: Commodus, look: man, spec: "sword,shield,armour", at: [9, 0]}
        - {name: Laetus, look: man, spec: "trident,shield", at: [2.5, -1.3]}
        - {name: Rufus, look: man, spec: "sword,shield", at: [2.5, 1.3]}
  goal: {fell: Commodus, within: 5}
