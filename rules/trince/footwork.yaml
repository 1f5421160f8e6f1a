# yaml-language-server: $schema=../.schemas/trince/footwork.schema.json
# A house rule.

name: Footwork
help: "Step round a monster with no roll, and shove it into whatever is behind."
