"""Command lines in shell scripts, workflows and Markdown."""
