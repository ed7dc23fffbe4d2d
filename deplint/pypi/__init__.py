"""Which distribution gives which module, known without anything installed."""
