"""The model of an argument parser, and what it accepts."""
