"""Speed and memory, from one learner to ten classes."""
