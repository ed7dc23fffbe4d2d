"""The names of the files that Buck and Bazel read."""

# Build files, by priority within one folder. A `.buckconfig` may name others.
BAZEL_BUILD_FILES = ("BUILD.bazel", "BUILD")
BUCK_BUILD_FILES = ("BUCK.v2", "BUCK", "TARGETS.v2", "TARGETS")
BUILD_FILES = (*BUCK_BUILD_FILES, *BAZEL_BUILD_FILES)
# Files that set Buck's defaults for their folder and below.
BUCK_PACKAGE_FILES = ("BUCK_TREE", "PACKAGE")

BUCK_CONFIG = ".buckconfig"
# Each makes its folder a Bazel repository.
BAZEL_MARKERS = ("MODULE.bazel", "REPO.bazel", "WORKSPACE", "WORKSPACE.bazel", "WORKSPACE.bzlmod")
# Those at which a build is started. The others only accompany these, or mark a vendored repository.
ROOT_MARKERS = (BUCK_CONFIG, "MODULE.bazel", "WORKSPACE", "WORKSPACE.bazel")

# How the name of a file written in Starlark ends.
STARLARK_ENDINGS = (*BUILD_FILES, ".v2", ".bazel", ".bzl")
