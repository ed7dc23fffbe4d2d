name: deplint
description: Find Python imports that a Buck or Bazel target, or pyproject.toml, does not declare.
branding:
  icon: link
  color: blue

inputs:
  since:
    description: >-
      Report only the findings that the merge base of this revision and HEAD did not have.
      It needs `fetch-depth: 0` on the checkout. Empty reports everything that is not in the baseline.
    default: ""
  args:
    description: More arguments for `deplint check`, separated by white space. Quotes have no special meaning.
    default: ""
  output-format:
    description: One of github, sarif, json, full, concise or lintrunner.
    default: github
  output-file:
    description: Write the findings to this file, relative to the working directory, and not to the log.
    default: ""
  working-directory:
    description: The folder to run in.
    default: "."
  cache:
    description: Whether to keep `.deplint_cache` between runs. Pull requests restore it, and other events save it too.
    default: "true"
  python-version:
    description: The Python that runs deplint, 3.11 or later. It need not be the one that the repository uses.
    default: "3.13"

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false

    - name: Install deplint
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        SOURCE: ${{ github.action_path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/deplint"
        "$RUNNER_TEMP/deplint/bin/python" -m pip install --quiet --disable-pip-version-check "$SOURCE"

    # A pull request saves nothing, so that no file of its own can come back as a cache that is trusted.
    - name: Restore the cache
      if: inputs.cache == 'true' && startsWith(github.event_name, 'pull_request')
      uses: actions/cache/restore@v4
      with:
        path: "**/.deplint_cache"
        key: deplint-${{ runner.os }}-${{ github.job }}-${{ github.event.pull_request.base.sha }}
        restore-keys: |
          deplint-${{ runner.os }}-${{ github.job }}-
          deplint-${{ runner.os }}-

    - name: Restore the cache, and save it if the job succeeds
      if: inputs.cache == 'true' && !startsWith(github.event_name, 'pull_request')
      uses: actions/cache@v4
      with:
        path: "**/.deplint_cache"
        key: deplint-${{ runner.os }}-${{ github.job }}-${{ github.sha }}
        restore-keys: |
          deplint-${{ runner.os }}-${{ github.job }}-
          deplint-${{ runner.os }}-

    - name: Run deplint
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        SINCE: ${{ inputs.since }}
        ARGS: ${{ inputs.args }}
        OUTPUT_FORMAT: ${{ inputs.output-format }}
        OUTPUT_FILE: ${{ inputs.output-file }}
      run: |
        set -f  # ARGS is split into words, and nothing in it is expanded
        if [ -n "$OUTPUT_FILE" ]; then exec > "$OUTPUT_FILE"; fi
        # shellcheck disable=SC2086
        "$RUNNER_TEMP/deplint/bin/deplint" check "--output-format=$OUTPUT_FORMAT" ${SINCE:+"--since=$SINCE"} \
          ${GITHUB_STEP_SUMMARY:+"--job-summary=$GITHUB_STEP_SUMMARY"} $ARGS
