"""Imports against Buck and Bazel targets."""
