"""From one build file to its targets."""
