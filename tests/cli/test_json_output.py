"""The JSON of `sync`, `why` and `rule`."""

import json

from shop import BROKEN, CLEAN, FIXED_BUILD


def document(repo, *arguments, status=0):
    result = repo.run(*arguments, "--output-format", "json")
    assert result.exit_code == status
    found = json.loads(result.stdout)
    assert found.pop("version") == 1
    return found


def test_sync(repo):
    repo.write(CLEAN).commit()
    assert document(repo, "sync") == {"written": False, "files": [], "edits": [], "left": [], "notes": []}
    planned = document(repo.write(BROKEN), "sync", "--diff", status=1)
    assert planned["edits"] == [
        {"path": "app/BUILD", "message": "add //lib:b to the deps of //app:app", "repair": True}
    ]
    assert (planned["written"], planned["files"], repo.read("app/BUILD")) == (False, ["app/BUILD"], CLEAN["app/BUILD"])
    assert document(repo, "sync") == planned | {"written": True}
    assert repo.read("app/BUILD") == FIXED_BUILD


def test_sync_lists_what_is_left(repo):
    repo.write(CLEAN).commit().write({"app/main.py": "import lib.a\nimport lib.gone\n"})
    (left,) = document(repo, "sync", status=1)["left"]
    assert (left["path"], left["line"]) == ("app/main.py", 2)
    assert "there is no module lib.gone" in left["message"]


def test_why(repo):
    reached = document(repo.write(BROKEN), "why", "app/main.py", "lib.a")
    chain = [{"label": "//lib:a", "path": "app/BUILD", "line": 5}]
    assert reached["reaches"]
    assert reached["targets"] == [{"label": "//app:app", "reaches": True, "chain": chain}]
    unreached = document(repo, "why", "//...", "lib.b", status=1)
    assert [target["label"] for target in unreached["targets"] if target["reaches"]] == ["//lib:b"]
    assert (unreached["reaches"], len(unreached["targets"])) == (False, 5)
    assert 'add "//lib:b"' in document(repo, "why", "//app", "lib.b", status=1)["text"][1]


def test_rule(repo):
    rules = {rule["name"]: rule for rule in document(repo, "rule")["rules"]}
    assert (rules["missing-dep"]["default"], rules["unused-dep"]["default"]) == ("error", "strict")
    assert document(repo, "rule", "missing-dep")["rules"] == [rules["missing-dep"]]
    assert rules["missing-dep"]["page"] in repo.run("rule", "missing-dep").stdout
