"""Files that another program runs, or takes commands from, just because they are there."""

from pathlib import PurePosixPath

# Those of version control, the router, editors, agents, CI, shells and package managers.
FOLDERS = {
    ".git", ".hg", ".svn", ".jj", ".githooks", ".husky", ".router", ".vscode", ".idea", ".zed", ".devcontainer",
    ".claude", ".cursor", ".codex", ".gemini", ".agents", ".github", ".circleci", ".ssh", ".config", ".cargo", ".yarn",
    ".mvn", ".bin", ".venv", "venv", "site-packages", "launchagents",
}  # fmt: skip
NAMES = {
    ".envrc", ".mcp.json", ".pre-commit-config.yaml", "lefthook.yml", ".gitconfig", ".gitmodules", ".gitlab-ci.yml",
    ".npmrc", ".yarnrc", ".yarnrc.yml", ".pnpmfile.cjs", "mise.toml", ".mise.toml", ".bashrc", ".bash_profile",
    ".bash_login", ".profile", ".zshrc", ".zshenv", ".zprofile", ".zlogin", ".vimrc", ".exrc", ".nvim.lua",
    ".dir-locals.el", ".gdbinit", "sitecustomize.py", "usercustomize.py",
}  # fmt: skip


def runs_later(path: str) -> bool:
    """Case doesn't count, as on macOS. A file named HEAD can make git take its folder for a repository."""
    parts = PurePosixPath(path.casefold()).parts
    return not FOLDERS.isdisjoint(parts) or not {*NAMES, "head"}.isdisjoint(parts[-1:])
