"""What every game with an editor shares: drafts, packs, drawing and importing."""
