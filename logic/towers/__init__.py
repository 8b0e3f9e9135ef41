"""The rules of Tower Defense, classic and siege."""
