"""What each house rule adds to the scene."""
