"""What is seen and heard. Internal."""
