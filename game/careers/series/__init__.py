"""A series of fights in one mode: first to so many wins, with gear drafted from one rack."""
