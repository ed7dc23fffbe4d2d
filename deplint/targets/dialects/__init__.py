"""What differs between Buck and Bazel."""
