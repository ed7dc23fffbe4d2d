"""What Python projects declare, and which distribution gives which module."""
