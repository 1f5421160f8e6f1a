# A list is replaced whole, so all ten releases are here. A number is a level, and a word is the id
# of one monster.
releases:
  - [1]
  - [2]
  - [1, 1]
  - [1, 2]
  - [asterion, 1]       # the boss, and any monster of level 1
  - [2, 2]
  - [3]
  - [1, 3]
  - [2, 3]
  - [1, 1, 2, 2]
