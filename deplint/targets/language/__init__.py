"""What each build tool accepts in a build file: its global names, and the attributes of its own rules."""
