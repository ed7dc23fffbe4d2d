"""Use the server in headless Neovim, set up as docs/editors.md says, and see its quick fixes repair the build files.

python benchmarks/neovim_trial.py [--nvim PROGRAM]
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROJECT = Path(__file__).parent.parent
TRIAL = """
local function expect(count)
  assert(vim.wait(60000, function()
    return #vim.lsp.get_clients({ bufnr = 0 }) == 1 and #vim.diagnostic.get(0) == count
  end), "the diagnostics are " .. vim.inspect(vim.diagnostic.get(0)))
end

local function fix(build_file)
  vim.lsp.buf.code_action({ apply = true })
  assert(vim.wait(60000, function()
    local buffer = vim.fn.bufnr(build_file)
    return buffer > 0 and vim.bo[buffer].modified
  end), build_file .. " was not edited")
  expect(0)
  vim.cmd("silent wall ++p")
end

local is_done, problem = pcall(function()
  vim.cmd.edit("export/export.py")
  expect(1)
  fix("export/BUCK")

  vim.cmd.edit("debug/summary.py")
  vim.api.nvim_buf_set_lines(0, 0, 0, false, { 'SIGN = "é😀"; import graph.gone' })
  expect(1)
  assert(vim.diagnostic.get(0)[1].col == #'SIGN = "é😀"; ')
  vim.cmd("silent undo")
  expect(0)

  vim.cmd.edit("report/report.py")
  vim.api.nvim_buf_set_lines(0, 0, -1, false, { "import graph.nodes" })
  expect(0)
  fix("report/BUCK")
end)
io.stderr:write(problem or "")
vim.cmd(is_done and "qall!" or "cquit")
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nvim", default="nvim")
    args = parser.parse_args()
    setup = re.search(r"```lua\n(.*?)```", (PROJECT / "docs/editors.md").read_text(), re.S)[1]
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    with tempfile.TemporaryDirectory() as folder:
        root = Path(shutil.copytree(PROJECT / "examples/buck", Path(folder, "checkout")))
        Path(folder, "init.lua").write_text(setup)
        Path(folder, "trial.lua").write_text(TRIAL, encoding="utf-8")
        trial = "autocmd VimEnter * ++nested luafile ../trial.lua"
        editor = [args.nvim, "--headless", "--clean", "-n", "-u", "../init.lua", "-c", trial]
        subprocess.run(editor, cwd=root, env=environment, check=True, timeout=300)
        for name in ("export/BUCK", "report/BUCK"):
            print(f"\n# {name}\n{(root / name).read_text()}", flush=True)
        sys.exit(subprocess.run(["deplint", "check"], cwd=root, env=environment).returncode)


if __name__ == "__main__":
    main()
