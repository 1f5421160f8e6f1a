# yaml-language-server: $schema=../.schemas/trince/routines.schema.json
# What each monster does under the house rule Tells, turn after turn, and then over again.
# A turn lists the great blows that it winds up, from great_blows.yaml; [] is a plain attack.
# A monster above level 1 that is not here gets one of the `usual` routines in tells.yaml.

giant_spider: {turns: [[web], [], []]}

wolf: {turns: [[pounce], []]}
ghoul: {turns: [[sweep], [sweep], []]}
zombie: {turns: [[grab], [sweep]]}
harpy: {turns: [[swoop], [wail], []]}
satyr: {turns: [[kick], [pounce], []]}
centaur: {turns: [[volley], [charge], []]}
imp: {turns: [[brimstone], []]}
giant_scorpion: {turns: [[sting], [grab]]}

hag: {turns: [[hex], [web, kick], []]}
minotaur: {turns: [[charge], [sweep], [slam]]}
ogre: {turns: [[boulder], [sweep], [slam]]}
werewolf: {turns: [[pounce], [sweep], [wail], []]}
mummy: {turns: [[grab], [hex, sweep], [slam]]}
gorgon: {turns: [[gaze], [sting], []]}
wraith: {turns: [[wail], [swoop], [grab], []]}

troll: {turns: [[sweep], [boulder], [charge], [slam]]}
cyclops: {turns: [[boulder], [kick], [boulder], [slam]]}
manticore: {turns: [[quills], [swoop], [sting, sweep]]}
hydra: {turns: [[breath], [bite, bite], [sweep, bite], []]}
