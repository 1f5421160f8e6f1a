# yaml-language-server: $schema=../.schemas/trince/tells.schema.json
# A house rule.

name: Tells
help: "Every monster shows what it will do next, and great blows are marked a turn ahead."
