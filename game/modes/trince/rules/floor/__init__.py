"""What lies on the squares, and every way of moving over them."""
