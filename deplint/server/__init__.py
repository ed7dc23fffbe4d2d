"""`deplint server`: findings, fixes and look-ups for an editor, over the Language Server Protocol."""
