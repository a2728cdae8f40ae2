"""Teaching the master level by self-play. `recipe`, `rivals` and `selfplay` need no PyTorch."""
