"""Which distribution provides which module, known without anything installed."""
