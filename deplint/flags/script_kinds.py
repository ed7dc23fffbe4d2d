"""The kinds of file that hold shell commands, by their names."""

import re
from enum import Enum


class ScriptKind(Enum):
    """Each value is the pattern of that kind's paths. The first that matches counts."""

    WORKFLOW = (
        r"(?:\.(?:github/workflows|gitea/workflows|forgejo/workflows|circleci|buildkite|gitlab)/.*"
        r"|action|[^/]*\.gitlab-ci|\.travis|\.?azure-pipelines[^/]*)\.ya?ml"
    )
    COMPOSE = r"(?:docker-)?compose(?:[.-][^/]*)?\.ya?ml"
    SHELL = r"[^/]*\.(?:sh|bash|zsh|slurm|sbatch)"
    MARKDOWN = r"[^/]*\.(?:md|markdown)"
    DOCKERFILE = r"(?:Docker|Container)file(?:[.-](?![^/]*(?:ignore|\.j2|\.in|template)$)[^/]*)?|[^/]*\.[Dd]ockerfile"
    MAKEFILE = r"[Mm]akefile|GNUmakefile|[^/]*\.mk"
    # These count if they start with a shell's `#!`. Names in upper case are those of build files and notices.
    BARE = r"[^./A-Z]+"


_KINDS = re.compile("|".join(f"(?P<{kind.name}>{kind.value})" for kind in ScriptKind))
_ENDINGS = (".yml", ".yaml", ".sh", ".bash", ".zsh", ".slurm", ".sbatch", ".md", ".markdown", ".mk", "file")


def kind_of_script(path: str) -> ScriptKind | None:
    name = path.rpartition("/")[2]
    if "." in name and not name.endswith(_ENDINGS) and "file" not in name:
        return None
    if name.endswith("ml") and re.search(rf"(?:^|/){ScriptKind.WORKFLOW.value}$", path):
        return ScriptKind.WORKFLOW
    found = _KINDS.fullmatch(name)
    return ScriptKind[found.lastgroup] if found and found.lastgroup else None
