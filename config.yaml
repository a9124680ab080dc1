# The built-in layer's settings. Override any of them in your own config.yaml.
mcpServers:
  # The built-in capabilities speak for these two, so their other tools answer only to `router call`.
  git:
    command: "{{Python}}"
    args: [-EP, -m, router.tools.git_server]
    expose: false
    effects: {git_status: safe, git_log: safe, git_branch: safe}
  time:
    command: "{{Python}}"
    args: [-EP, -m, router.tools.quick_start, mcp_server_time]
    expose: false
    effects: {get_current_time: safe, convert_time: safe}

# A route of your own under one of these ids keeps the built-in's other fields. Under any other, it replaces them.
core: [
  ai.commit_message, ai.explain, ai.review, browser.click, browser.close, browser.open, browser.read,
  browser.screenshot, browser.type, code.count_lines, code.format, code.lint, code.todos, code.typecheck, data.convert,
  data.preview, data.stats, data.validate, docs.outline, docs.word_count, files.archive, files.checksum, files.compare,
  files.copy, files.delete, files.edit, files.extract, files.find, files.head, files.largest, files.line_count,
  files.list, files.make_executable, files.mkdir, files.move, files.oldest, files.overwrite, files.read, files.recent,
  files.search, files.size, files.smallest, files.tail, files.tree, files.write, git.abort, git.amend, git.blame,
  git.branches, git.cherry_pick, git.clean, git.clone, git.commit, git.compare, git.create_branch, git.current_branch,
  git.delete_branch, git.diff, git.diff_staged, git.discard, git.fetch, git.init, git.log, git.merge, git.pull,
  git.push, git.rebase, git.remotes, git.rename_branch, git.revert, git.show, git.stage, git.stash, git.stash_pop,
  git.stashes, git.status, git.switch, git.tag, git.tags, git.undo_commit, git.unstage, persona.list, persona.switch,
  project.add_dependency, project.build, project.create, project.install, project.outdated, router.help, shell.run,
  system.disk, system.info, system.kill_port, system.kill_process, system.memory, system.port, system.processes,
  system.which, test.coverage, test.failed, test.run, time.convert, time.now, web.download, web.fetch]

# In the interactive shell, a line that starts with one of these programs can be a command without any option.
typed:
  programs: [
    awk, aws, cargo, chmod, chown, cmake, cp, curl, deno, df, docker, du, emacs, fd, ffmpeg, gcc, gh, git, grep, gzip,
    helm, hostname, htop, jq, kubectl, ln, ls, lsof, mkdir, mv, mypy, nano, npm, npx, nvim, pip, pnpm, printenv, ps, psql,
    pwd, pytest, rg, rm, rmdir, rsync, ruff, rustc, scp, sed, ssh, systemctl, terraform, tmux, uname, uptime, uv, vi, vim,
    wc, wget, whoami]
  verbatim: [echo, printf]
  # These run as typed too, but after a question.
  destructive: [
    "rm *", "xargs rm*", "shred *", "truncate *", "dd *", "find * -delete*", "find * -exec rm *", "rsync *--delete*",
    "git reset *--hard*", "git clean *-*f*", "git checkout *-- *", "git checkout .", "git checkout -f*",
    "git restore [!-]*", "git restore -- *", "git branch *-D*", "git stash drop*", "git stash clear",
    "git push *--force*", "git push* -f*", "git push *--delete*"]
