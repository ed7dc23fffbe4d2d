// Starts `deplint server` and connects VS Code to it. package.json keeps this from running in an untrusted workspace.

const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const LANGUAGES = ["python", "shellscript", "yaml", "makefile", "dockerfile", "markdown"];
// VS Code has no language for most of these unless another extension adds one, so they are matched by name.
const PATTERNS = [
  "**/{BUILD,BUCK,BUCK.v2,BUCK_TREE,TARGETS,TARGETS.v2,PACKAGE,WORKSPACE,Pipfile,setup.cfg,.buckconfig,.bazelrc}",
  "**/*.{bazel,bzl,toml,txt,in,slurm,sbatch}",
];
const DOCUMENTS = [
  ...LANGUAGES.map((language) => ({ scheme: "file", language })),
  ...PATTERNS.map((pattern) => ({ scheme: "file", pattern })),
];

let client;
let outputChannel;
let lastRestart = Promise.resolve();

async function start() {
  const command = vscode.workspace.getConfiguration("deplint").get("path") || "deplint";
  const server = { command, args: ["server"] };
  client = new LanguageClient("deplint", server, { documentSelector: DOCUMENTS, outputChannel });
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(
      `Cannot start "${command} server". Install deplint, or set deplint.path to where it is installed.`,
    );
  }
}

async function stop() {
  if (client?.isRunning()) {
    // The client rejects if the server is slow to shut down, and then ends the process itself.
    await client.stop().catch((error) => outputChannel.appendLine(String(error)));
  }
}

/** Restart after any restart that is under way, so that two servers never run at once. */
function restart() {
  lastRestart = lastRestart.then(stop).then(start);
  return lastRestart;
}

function activate(context) {
  outputChannel = vscode.window.createOutputChannel("deplint");
  context.subscriptions.push(
    outputChannel,
    vscode.commands.registerCommand("deplint.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("deplint.path") && restart()),
  );
  return restart();
}

module.exports = { activate, deactivate: stop };
