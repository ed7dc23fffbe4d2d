"""What each command does once its arguments are parsed: which snapshots it reads, and what it shows."""
