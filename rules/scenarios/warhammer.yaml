# yaml-language-server: $schema=../.schemas/scenarios.schema.json
# ott.yaml explains the fields.

net_and_trident:
  name: Net and trident
  about: The oldest match on the bill. He has all the armour, and you have all the tricks.
  tip: Cast the net before you close. While he is in it he cannot parry, and he hits less often.
  difficulty: easy
  mode: warhammer
  arena: great_oval
  house: [stances]
  sides:
    - fighters:
        - {name: Marina, look: woman, spec: "trident,casting_net,shoulder_guard,ws=4,s=4", at: [-5, 0]}
    - fighters:
        - {name: Murena, look: man, spec: "sword,tall_shield,crested_helmet", at: [5, 0]}

the_archer:
  name: Six arrows
  about: A headsman, a long way off, and walking. What reaches you must not be much of him.
  tip: Shoot, and give ground behind the walls. Draw the dagger only when the quiver is empty.
  difficulty: medium
  mode: warhammer
  arena: ring_of_fire
  sides:
    - fighters:
        - {name: Atalanta, look: woman, spec: "curved_bow,belt_dagger,archers_cap,give_ground,bs=4", at: [-9.5, 0]}
    - fighters:
        - {name: Carnifex, look: man, spec: "two_hander,helmet,light_armour,m=4,w=4", at: [9.5, 0]}

hold_the_court:
  name: Hold the court
  about: Two of you, four of them, and help on its way. Nobody asks you to win.
  tip: Stay together, drop the gates on whoever is beneath, and take the Guard stance.
  difficulty: medium
  mode: warhammer
  arena: iron_gates
  house: [stances]
  sides:
    - fighters:
        - {name: Horatius, look: man, spec: "sword,large_shield,helmet,breastplate,ws=4,t=4", at: [-6.4, 0.1]}
        - {name: Cloelia, look: woman, spec: "spear,buckler,light_armour,dodge", at: [-6.4, 1.3]}
    - fighters:
        - {spec: "two_hander,helmet", at: [-1.5, -7]}
        - {spec: "sword,dagger", at: [1.5, -7]}
        - {spec: "two_hander,helmet", at: [-1.5, 7]}
        - {spec: "spear", at: [1.5, 7]}
  goal: {survive: 8}

the_iron_giant:
  name: The iron giant
  about: Three of you against a mountain in iron. Your blades will barely scratch him.
  tip: A fighter knocked down beside a pit falls into it. Make him fight there, and all at once.
  difficulty: hard
  mode: warhammer
  arena: spike_pits
  house: [stances, heavy_blows]
  sides:
    - fighters:
        - {name: Nisus, look: man, spec: "spear,light_armour", at: [-8.5, -1]}
        - {name: Camilla, look: woman, spec: "javelins,sword", at: [-9.5, 0.4]}
        - {name: Dares, look: man, spec: "two_hander,helmet", at: [-8.3, 1.5]}
    - fighters:
        - {name: Talos, look: man, spec: "two_hander,full_iron,strongman,combat_master,ws=4,t=5,w=6,m=4", at: [2.4, 0]}
