"""What the played-out lines show that a worse card loses."""
