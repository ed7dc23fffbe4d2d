"""What a change broke. Each kind of reference is compared in the same way.

A snapshot lists the references that it cannot resolve, however doubtful. Those that the base does not list are then
looked up in the base. One that resolved there is broken, and no inference is needed to say so.
"""
