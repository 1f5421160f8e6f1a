# New kinds of terrain. Any arena can then use them, and the editor offers them in its tray.

tar_pit:
  name: Tar pit
  help: Anyone can wade in, or be shoved in.
  slows: 3          # each inch in it takes three of the move
  radius: 1.5       # the size at which the editor puts one down
  art: tar_pit      # a drawing of the game's; or one of yours, such as art/tar.png

tar_barrel:
  name: Tar barrel
  blocks: [walks, slides]     # but not throws: they fly over it
  radius: 0.5
  art: barrel
