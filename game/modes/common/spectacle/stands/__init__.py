"""The house rule `stands`: a fallen player keeps their turn, as a voice in the crowd."""
