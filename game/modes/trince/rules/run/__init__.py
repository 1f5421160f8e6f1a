"""What lasts through a run: its draws, its rank, its champions, the crowd and the story."""
