"""The targets that a change can affect.

Each package, configuration and lock file gives a `Subgraph`: a digest of each of its vertices, and what that depends
on. A vertex is changed if it is a changed file, or if its digest differs between the two sides of the change. It is
affected if it depends on a changed one, on either side.
"""
