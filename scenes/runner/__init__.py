"""How Vault Runner is seen, heard and steered."""
