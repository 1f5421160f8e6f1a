# yaml-language-server: $schema=../.schemas/trince/ranks.schema.json
# A house rule.

name: Ranks
help: "Five ranks of difficulty, each opened by a victory in the one before."
