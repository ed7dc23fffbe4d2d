# No file names are passed: a commit that only deletes a file has none, and removing a dep breaks other files.
- id: deplint
  name: deplint
  description: Check the whole work tree, less the findings in the baseline.
  entry: deplint check
  language: python
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"

- id: deplint-staged
  name: deplint (staged)
  description: Check the index, and report only the findings that HEAD did not have.
  entry: deplint check --staged
  language: python
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: "3.2.0"

- id: deplint-sync
  name: deplint (sync)
  description: Make the build files follow the staged sources.
  entry: deplint sync --staged
  language: python
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [pre-commit, manual]
  minimum_pre_commit_version: "3.2.0"
