"""What scenery asks and refuses."""

PULL = "Pull the lever"
WINDING = "The portcullis is being wound up, for {} more."
NOBODY_UNDER = "No monster is under a portcullis."
LEVER_OUT_OF_REACH = "The lever is out of reach this turn."
IN_THE_WAY = "Nobody can stand there."
NOT_IN_SIGHT = "The scenery hides {}."
