# yaml-language-server: $schema=../.schemas/schools/types.schema.json
# The types of gladiator.
#
#   weight     light, medium or heavy. A stable needs one of each
#   speed, attack, defence
#              attributes.yaml turns them into a profile. Ours add up to 9
#   takes      gear and skills from warhammer/gear.yaml and skills.yaml, with the first weapon first.
#              The trick is whatever these do
#   trick      the trick in a few words, for the players

sagittarius:
  name: Sagittarius
  weight: light
  speed: 4
  attack: 3
  defence: 2
  takes: [curved_bow, scale_shirt, archers_cap, light_feet]
  trick: Shoots, and slips away to shoot again

cestus:
  name: Cestus
  weight: light
  speed: 4
  attack: 3
  defence: 2
  takes: [studded_glove, studded_glove, boxers_belt, stunning_flurry]
  trick: A flurry that stuns through any helmet

velite:
  name: Velite
  weight: light
  speed: 5
  attack: 2
  defence: 2
  takes: [sword, javelins, wolfskin, give_ground]
  trick: Throws, then gives ground

retiarius:
  name: Retiarius
  weight: light
  speed: 4
  attack: 3
  defence: 2
  takes: [trident, casting_net, shoulder_guard]
  trick: Casts the net

thraex:
  name: Thraex
  weight: medium
  speed: 4
  attack: 3
  defence: 2
  takes: [curved_sica, square_shield, high_greaves, plumes, shield_hook]
  trick: Hooks round a shield

dimachaerius:
  name: Dimachaerius
  weight: medium
  speed: 3
  attack: 4
  defence: 2
  takes: [light_sword, light_sword, long_scarf, parry_and_riposte]
  trick: Parries and ripostes

hoplomachus:
  name: Hoplomachus
  weight: medium
  speed: 3
  attack: 3
  defence: 3
  takes: [throwing_spear, small_shield, belt_dagger, greek_cloak]
  trick: May throw the spear

secutor:
  name: Secutor
  weight: medium
  speed: 3
  attack: 2
  defence: 4
  takes: [sword, tall_shield, smooth_helmet, run_down]
  trick: Slips nets, and runs foes down

myrmillo:
  name: Myrmillo
  weight: heavy
  speed: 2
  attack: 3
  defence: 4
  takes: [sword, tall_shield, crested_helmet, shield_barge]
  trick: Barges with the shield

crupellarius:
  name: Crupellarius
  weight: heavy
  speed: 1
  attack: 3
  defence: 5
  takes: [sword, full_iron, shrug_off]
  trick: Shrugs off blows, but tires
