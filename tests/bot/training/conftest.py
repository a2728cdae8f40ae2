from importlib.util import find_spec

# PyTorch is an optional extra.
collect_ignore = [] if find_spec("torch") else ["test_with_torch.py"]
