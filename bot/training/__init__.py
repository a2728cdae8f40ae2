"""Teaching the master level by self-play. `recipe` and `selfplay` need no PyTorch."""
