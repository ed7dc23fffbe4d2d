import sys

if not sys.flags.safe_path:
    del sys.path[0]  # `python -m` puts the current folder there, and that is the repository to be checked

from deplint.cli import main

main()
