"""The files of a repository, from the work tree or from git, and cached work on them."""
