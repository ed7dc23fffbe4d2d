"""What each import means, and whether its target backs it."""
