# yaml-language-server: $schema=../.schemas/trince/bodies.schema.json
# What each monster can lose under the house rule `trophies`: parts from parts.yaml, in the order in
# which they go, and a weapon from weapons.yaml. An entry is named for a monster's id or for its art.

goblin: {parts: [arm, leg, arm], weapon: goblin_spear}
goblin_archer: {parts: [arm, leg], weapon: goblin_bow}
orc: {parts: [arm, leg, arm], weapon: orc_axe}
giant_rat: {parts: [leg]}
giant_bat: {parts: [wing, wing]}
giant_spider: {parts: [leg, leg, leg]}
skeleton: {parts: [arm, leg, arm], weapon: skeleton_sword}
wolf: {parts: [leg]}
ghoul: {parts: [arm, leg, arm]}
zombie: {parts: [arm, arm, leg]}
harpy: {parts: [wing, leg, wing]}
satyr: {parts: [arm, leg, arm], weapon: satyr_cudgel}
centaur: {parts: [arm, leg], weapon: centaur_bow}
imp: {parts: [wing, arm, leg]}
giant_scorpion: {parts: [sting, claw, claw, leg]}
hag: {parts: [arm, leg, arm], weapon: hag_crook}
minotaur: {parts: [arm, leg, arm], weapon: minotaur_axe}
ogre: {parts: [arm, leg, arm], weapon: ogre_club}
werewolf: {parts: [arm, leg, arm]}
mummy: {parts: [arm, arm, leg]}
gorgon: {parts: [arm, arm], weapon: gorgon_sabre}
wraith: {parts: [arm, arm], weapon: wraith_scythe}
troll: {parts: [arm, leg, arm]}
cyclops: {parts: [arm, leg, arm]}
manticore: {parts: [sting, wing, leg]}
hydra: {parts: [head, head, head, leg]}
champion_minotaur: {parts: [leg, arm, arm], weapon: minotaur_labrys}
champion_gorgon: {parts: [arm, arm], weapon: gorgon_glaive}
champion_hydra: {parts: [head, head, head, head, leg]}
champion_cyclops: {parts: [leg, arm, arm], weapon: cyclops_maul}
champion_lich: {parts: [arm, arm], weapon: lich_staff}
champion_spider: {parts: [leg, leg, leg]}
