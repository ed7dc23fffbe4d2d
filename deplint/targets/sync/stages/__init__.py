"""The stages of a sync. Each proposes edits to the graph that the earlier stages have left."""
