"""The screens between fights: gates, boons, the guild, a run's story, ranks and daily games."""
