"""Writes the first targets for sources that have no neighbours to copy: `deplint sync --init`.

`projects` reads the manifests, `sources` says what each file is and needs, `plan` divides the files into packages and
targets, `data` finds the other files that those need, and `writer` makes the edits. The stages that follow add the
deps on distributions and on existing targets.
"""
