"""What the rules of every game are made from."""
