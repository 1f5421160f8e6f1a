"""What the house rule says."""

TABLE = "Peril"
WHERE = "Where does the {} go?"
UNDER, BEHIND, LEFT_OF, RIGHT_OF = "Under {}", "Behind {}", "Left of {}", "Right of {}"
OFF_THE_SAND = "That is not on the sand."
ON_TERRAIN = "Something stands there."
ON_A_MARK = "There is a mark there already."
NO_RUN = "There is no room for its lane."
