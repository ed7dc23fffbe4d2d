"""Making build files follow their sources: which targets to make, move and remove, and which deps to change."""
