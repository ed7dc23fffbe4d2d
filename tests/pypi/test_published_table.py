"""The script that writes the table of what distributions require."""

import zipfile

from published_table import from_lock, from_metadata, installed_or_packed, table_lines

METADATA = """Metadata-Version: 2.1
Name: Acme_Gears
Version: 2.0
Provides-Extra: forms
Provides-Extra: test
Requires-Dist: cogs (<2)
Requires-Dist: colorama>=0.4; platform_system == "Windows"
Requires-Dist: enum34; python_version < "3.4"
Requires-Dist: PyYAML; python_version < "3.12" and extra == "forms"
Requires-Dist: pytest; extra == "test"
"""
LOCK = """
package = [
    { name = "acme-gears", version = "2.0", dependencies = [{ name = "stale" }] },
    { name = "cogs", version = "1.0", dependencies = [{ name = "six" }] },
    { name = "cogs", version = "2.0" },
    { name = "cogs", version = "2.1" },
    { name = "own", version = "1", source = { editable = "." } },
]
"""


def test_lines_from_a_wheel_and_a_lock(tmp_path):
    with zipfile.ZipFile(tmp_path / "acme_gears-2.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("acme_gears-2.0.dist-info/METADATA", METADATA)
        wheel.writestr("acme_gears-2.0.dist-info/RECORD", "gears.py,,")
    (tmp_path / "uv.lock").write_text(LOCK)
    (distribution,) = installed_or_packed([tmp_path])
    assert list(table_lines([*from_lock(tmp_path / "uv.lock"), *from_metadata(distribution)])) == [
        "acme-gears 2.0 2.0 cogs<=1.0|colorama;sys_platform == 'win32'",
        "acme-gears[forms] 2.0 2.0 pyyaml;python_version < '3.12'",
        "cogs 2.0 2.1 -",
        "cogs 1.0 1.0 six",
    ]
