"""What sets one card apart from another in Spades. Each function compares `card` with `other`."""
