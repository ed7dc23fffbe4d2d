import pytest

from deplint.errors import UnreadableError
from deplint.manifests.locks import parse_lock

LOCKS = {
    "uv.lock": """
[[package]]
name = "flask"
source = { registry = "https://example.invalid" }
dependencies = [{ name = "jinja2" }]
[[package]]
name = "jinja2"
[package.optional-dependencies]
fast = [{ name = "markupsafe" }]
[[package]]
name = "markupsafe"
""",
    "poetry.lock": """
[[package]]
name = "Flask"
[package.dependencies]
Jinja2 = ">=3"
colorama = { version = "*", optional = true }
[[package]]
name = "jinja2"
dependencies = { MarkupSafe = "*" }
[[package]]
name = "markupsafe"
""",
    "pdm.lock": """
[[package]]
name = "flask"
dependencies = ["Jinja2[fast]>=3; os_name == 'posix'"]
[[package]]
name = "jinja2"
[[package]]
name = "jinja2"
extras = ["fast"]
dependencies = ["jinja2==3", "MarkupSafe"]
[[package]]
name = "markupsafe"
""",
    "pylock.web.toml": """
packages = [
    { name = "flask", dependencies = [{ name = "jinja2" }] },
    { name = "jinja2", dependencies = [{ name = "markupsafe", version = "3" }] },
    { name = "markupsafe" },
]
""",
    "requirements.txt": """
#    pip-compile requirements.in
flask==3 \\
    --hash=sha256:00
    # via -r requirements.in
Jinja2[fast]==3  # via flask
markupsafe==3
    # via
    #   -c pins.txt
    #   jinja2
""",
}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("name", LOCKS)
def test_each_format_says_which_brings_which(name, newline):
    lock = parse_lock(name, LOCKS[name].replace("\n", newline))
    assert lock.brings == {"flask": ["jinja2"], "jinja2": ["markupsafe"], "markupsafe": []}
    assert lock.routes_from(["flask"])["markupsafe"] == ("flask", "jinja2", "markupsafe")
    assert list(lock.routes_from(["jinja2"])) == ["jinja2", "markupsafe"]


def test_the_extras_of_the_workspaces_own_project_do_not_come_with_it():
    own = '{ name = "shop", source = { editable = "." }, optional-dependencies = { x = [{ name = "rich" }] } }'
    assert parse_lock("uv.lock", f'package = [{own}, {{ name = "rich" }}]').brings == {"shop": [], "rich": []}


@pytest.mark.parametrize("text", ["[[package", "package = 3", "[[package]]\nversion = '1'", "[[package]]\nname = 1"])
def test_a_broken_lock_file_is_unreadable(text):
    with pytest.raises(UnreadableError):
        parse_lock("uv.lock", text)
