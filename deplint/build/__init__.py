"""Buck and Bazel build files, read into one graph of targets."""
