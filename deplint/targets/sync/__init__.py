"""Updates the build files to match the sources.

`stages` is the entry point for `deplint sync`, and `fixes` for the fixes of `deplint check`. They hand the work to
`relocate` for files that were moved or deleted, `generate` for files that have no target, and `add_deps` and
`drop_deps` for imports. Each of these reads the graph through a `context.SyncContext` and returns `context.Proposal`s.
Nothing here writes a file.
"""
