"""The crowd's gifts, and the weapons of the fallen."""
