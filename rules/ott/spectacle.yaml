# yaml-language-server: $schema=../.schemas/ott/spectacle.schema.json
# What Spectacle adds to Gladiator OTT alone. Lengths are in inches.

# With `footwork`, in place of the long move after a won push.
step_after_shove: 2
