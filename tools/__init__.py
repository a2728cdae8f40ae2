"""Commands for developers. None of this is in the package."""
