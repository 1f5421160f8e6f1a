"""What is kept in the user's folder: settings, saves and replays."""
