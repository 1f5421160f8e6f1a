"""The Almurzani tournament: double elimination, with wounds that carry over."""
