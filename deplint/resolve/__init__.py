"""What each import means, and whether the importer may rely on it."""
