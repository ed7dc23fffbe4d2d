"""Making the build files follow the sources.

`stages` is the way in for `sync`, and `planned_fixes` for the fixes of `check`. They hand out three kinds of work:
`departures` for files that went, `arrivals` for files that have no target, and `deps` for imports. Each of these reads
the graph through a `workshop.SyncContext` and answers with `workshop.Proposal`s; nothing here writes a file.
"""
