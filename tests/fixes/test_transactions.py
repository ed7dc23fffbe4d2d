"""A fix of several files is made whole, or not at all."""

import pytest

from deplint import DeplintError, Location
from deplint.findings import Fix
from deplint.fixes.apply import Fixer, content_of
from deplint.fixes.files import AddFile, RemoveFile
from deplint.fixes.text import ReplaceText
from deplint.fixes.write import unified_diff, write_changes
from deplint.tree.base import EditedTree
from deplint.tree.worktree import WorkTree

FILES = {"a.txt": "one\n", "b.txt": "one\n"}
CHANGE_A = ReplaceText(Location("a.txt"), "one", "two")
ADD_C = AddFile(Location("new/c.txt"), "three\n")


def planned(repo, *edit_lists):
    tree = WorkTree(repo.root)
    applied = Fixer(tree).apply([Fix("", True, edits) for edits in edit_lists])
    return applied, {path: (content_of(tree, path), data) for path, data in applied.contents.items()}


def test_a_fix_changes_one_file_and_adds_another(repo):
    _, changes = planned(repo.write(FILES), (CHANGE_A, ADD_C))
    write_changes(repo.root, changes)
    assert [repo.read(name) for name in ("a.txt", "b.txt", "new/c.txt")] == ["two\n", "one\n", "three\n"]


def test_one_edit_that_fails_refuses_its_whole_fix_and_no_other(repo):
    stale = ReplaceText(Location("b.txt"), "nine", "ten")
    applied, _ = planned(repo.write(FILES), (ADD_C, stale), (RemoveFile(Location("b.txt")), CHANGE_A))
    assert list(applied.refused) == [0]
    assert applied.contents == {"a.txt": b"two\n", "b.txt": None}


def test_a_file_that_is_there_is_not_added_over(repo):
    applied, _ = planned(repo.write(FILES), (AddFile(Location("a.txt"), "mine"),))
    assert applied.refused == {0: "a.txt is there already"}


def test_a_file_that_cannot_be_written_holds_back_all_others(repo):
    _, changes = planned(repo.write(FILES), (CHANGE_A, ReplaceText(Location("b.txt"), "one", "two")), (ADD_C,))
    (repo.root / "b.txt").chmod(0o444)
    with pytest.raises(DeplintError, match=r"b.txt cannot be written: it is read-only"):
        write_changes(repo.root, changes)
    assert repo.read("a.txt") == "one\n" and not (repo.root / "new").exists()


def test_git_applies_a_diff_that_adds_and_removes_files(repo):
    _, changes = planned(repo.write(FILES).commit(), (CHANGE_A, ADD_C, RemoveFile(Location("b.txt"))))
    (repo.root.parent / "patch").write_bytes(b"".join(unified_diff(changes)))
    repo.git("apply", "../patch")
    assert repo.git("status", "--short").split() == ["M", "a.txt", "D", "b.txt", "??", "new/"]


def test_an_edited_tree_lists_what_was_added_and_not_what_was_removed(repo):
    tree = EditedTree(WorkTree(repo.write(FILES).root), {"new/c.txt": b"three", "b.txt": None})
    assert tree.listing("") == (["a.txt"], ["new"])
    assert (tree.read("new/c.txt"), tree.is_file("b.txt")) == (b"three", False)
