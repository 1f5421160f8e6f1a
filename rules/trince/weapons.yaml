# yaml-language-server: $schema=../.schemas/trince/weapons.schema.json
# What monsters drop under the house rule `trophies`, and what it does in a warrior's hand.
# `damage` is added to attacks with it, and `thrown` is the wounds that a throw takes.

goblin_spear:
  name: Spear
  art: goblin_spear
  reach: 2
  uses: 4
  thrown: 3

goblin_bow:
  name: Short bow
  art: goblin_bow
  reach: 6
  missile: arrow
  damage: -1
  uses: 3
  thrown: 1

orc_axe:
  name: Hand axe
  art: orc_axe
  damage: 1
  uses: 3
  thrown: 3

skeleton_sword:
  name: Rusty sword
  art: skeleton_sword
  damage: 1
  uses: 2
  thrown: 2

satyr_cudgel:
  name: Cudgel
  art: satyr_cudgel
  damage: 1
  uses: 4
  thrown: 2

centaur_bow:
  name: Longbow
  art: centaur_bow
  reach: 7
  missile: arrow
  uses: 4
  thrown: 1

hag_crook:
  name: Crook
  art: hag_crook
  reach: 4
  missile: bolt
  damage: 1
  uses: 3
  thrown: 1

minotaur_axe:
  name: Great axe
  art: minotaur_axe
  damage: 2
  uses: 4
  thrown: 5

ogre_club:
  name: Club
  art: ogre_club
  damage: 3
  uses: 2
  thrown: 4

gorgon_sabre:
  name: Sabre
  art: gorgon_sabre
  damage: 1
  uses: 6
  thrown: 3

wraith_scythe:
  name: Scythe
  art: wraith_scythe
  reach: 2
  damage: 2
  uses: 4
  thrown: 3

minotaur_labrys:
  name: Labrys
  art: minotaur_labrys
  damage: 2
  uses: 6
  thrown: 6

gorgon_glaive:
  name: Glaive
  art: gorgon_glaive
  reach: 2
  damage: 2
  uses: 6
  thrown: 5

cyclops_maul:
  name: Maul
  art: cyclops_maul
  damage: 4
  uses: 3
  thrown: 6

lich_staff:
  name: Bone staff
  art: lich_staff
  reach: 5
  missile: bolt
  damage: 2
  uses: 4
  thrown: 2
