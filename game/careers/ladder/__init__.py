"""The OTT ladder: gold, the shop, betting and Fame."""
