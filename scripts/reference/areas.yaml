# The pages of the built-ins' reference. A group is the first word of an id, and `show` picks the index's phrases.

git:
  title: Git
  groups:
    git:
      title: Git commands
      show: [status, commit, create_branch]
      notes: |-
        Reads go to the git MCP server only where its answer equals git's. Diffs and all changes go to git itself, so
        signing, hooks and skip-worktree flags hold. Unresolved conflicts block a commit. Only `git.force_push` forces,
        and it uses a lease, as does deleting a remote branch, which must have been fetched. A step that would overwrite
        an ignored or untracked file, or edits that git was told to overlook, refuses and names the file. Discarding and
        resetting leave submodules alone. From a subfolder, a step without a path covers the whole repository, except that
        `git.clean` stays below that folder, as git does, and `git.ignore` uses the folder's own `.gitignore` if it has one.

        `exclude` names files or folders, without wildcards. A name that matches nothing stops the step. A stash leaves an
        excluded file as it is, though git also records in the stash what was staged of it.

        Fetching, pulling and pruning leave out any configured refspec that leads to your own branches, tags or notes.
        Whatever `fetch.prune` and `pruneTags` say, only `git.prune` prunes, and never a tag.

        The question before a push lists every ref that your settings add, without contacting the remote. So it can't
        tell which tags are there already, and it doesn't list what `push.recurseSubmodules` sends.

files:
  title: Files, text and data
  groups:
    files:
      title: Files and folders
      show: [find, move, archive]
      notes: |-
        Nothing is overwritten: if a name is taken, the step fails. Deleted files go to the trash. A copy, an archive or
        an edit is written to a temporary name first, so it is never left half done. Renaming to a bare name keeps the
        file in its folder, while moving treats the name as `mv` does. Of duplicates, those that a link in the same
        folder tree leads to are the ones kept.

        Finding and searching go into subfolders, but skip version control, caches and installed dependencies unless you
        name them. A plain word finds any name that contains it; in a change, it must be the whole name or the
        extension. Searched text is literal, and case counts only if it has a capital. If it isn't found and looks like
        a regular expression, it is tried as one, with a note. UTF-8, UTF-16, UTF-32 and Windows-1252 are searched,
        as is a log that a crash or a rotation has padded with NULs. Naming a binary or compressed file is an error. In
        a folder they are skipped, and the compressed ones are named. Literal text is found with its accents composed
        or decomposed.
        Rankings show ten files, or all within a stated age or size. A folder is as new as the newest thing in it.
        A KB is 1,024 bytes. In a pipe, tables become tab-separated text.

        An archive is unpacked only inside its destination, and links that lead outside are skipped. The preview starts
        with any member that could run code later, such as one under `.git/` or `.router/`. A tar that is cut
        off, or lacks its end marker, fails when it is listed, tested or unpacked.
    text:
      title: Text
      show: [replace, add_line]
      notes: |-
        Reads print, and leave the file as it is. Changes show their diff first, and keep the file's encoding, line
        breaks and mode. In a folder, they pass over binary files and what git ignores. Regular expressions are
        Python's, and match within one line.

        Lines are compared and printed without regard to a BOM, CRLF, UTF-16 or a missing final newline. `files.head`,
        `files.tail`, `files.follow`, and `files.lines` and `files.split` by line numbers, refuse UTF-16. Columns are
        split at white space. In a CSV or TSV they are split at its own delimiter, and quotes hold a cell together.
        `text.sum` reads decimal commas, and leaves out words and a total. It refuses a value such as `5kg`.

        In a CSV or TSV, a row is sorted, deleted or kept whole, even if a quoted cell has several lines. Line numbers
        still count lines, and one that would cut a row is refused. `text.sort_file` sorts a table as `data.save_rows`
        does, by its first column unless one is named.

        An edit is refused if the file's encoding lacks a new character, or if it would cut through a character of an
        unknown encoding. Editing a hard link separates it from the others, and says so. On a folder, `text.tidy` skips
        files whose whitespace is data, such as Makefiles, TSV and patches.

        Joined texts each start on a new line, and take the first one's encoding and line breaks. Binary files, and
        pieces named as by `split` (`xaa`, `big.001`), are joined byte for byte. Joining files under one header needs
        the same header in each.
    data:
      title: Data
      show: [preview, stats]
      notes: |-
        Files are UTF-8 or UTF-16. A CSV is streamed, and other formats may be up to 100 MB. Commas, semicolons, tabs
        and bars, a BOM, title and `#` lines, a row of units, a second header row, empty rows, decimal commas and dates such as
        `31/01/2025` are all read, with a note for each line that is left out. Columns and keys answer to their names in
        any case, singular or plural, and a key that is read is found at any depth.

        A first row with numbers, dates or addresses wherever the other rows have them is data, and the columns are then
        `column_1`, `column_2` and so on. Years over other numbers are a header, as is the first row of a table of words.

        Statistics leave out subtotals and a last row of totals. One called just `Total` or `Sum` must add up in some
        column, or it is data. `data.save_rows` keeps titles, header rows, units, the total and the notes below a table
        in their places. If rows go, the total's sums are worked out again and its other figures are emptied. A table
        with subtotals is not sorted or filtered.

        `equals` finds a number however it is written: `5` finds `5.00` and `$5`. In a column of versions, where `3.10`
        stands beside `3.9` or `3.9.1`, a last zero counts, so `3.1` doesn't find `3.10`.

        Times are ordered by the moment that they name, and one without an offset counts as UTC. Dates that may have
        the day or the month first, or a zone such as `EST`, are not ordered. A column that isn't all numbers, all dates or
        all versions is ordered as text, with a note if it has digits, as in `2 GB`, `9:30` or `10` beside `pending`.

        Numbers with different signs, such as `$10`, `€20` and `5%`, are not added, sorted or compared, here or by
        `text.sum`. A filter or a group that leaves one sign works. A currency in a column of its own is not noticed.

        A conversion is written beside the original, unless a name is given. A value becomes a number only if it would
        not change, so `007` and `3.10` stay text. In a converted CSV, a cell that a spreadsheet would run as a formula
        gets a leading apostrophe, with a note.

        `data.set` needs a nested key's whole path, such as `server.port`. Where only nested keys have the name, `.port`
        adds one at the top. It refuses a key that comes through a YAML alias. Where a key holds a boolean, `on`, `off`, `yes` and
        `no` are booleans. Text that YAML 1.1 would misread, such as `NO` or `22:30`, is quoted.

        A file named `.env`, `.env.*` or `*.env` holds `KEY=value` lines. `data.set` changes only that key's lines, and its
        preview shows no others. `$NAME` is never expanded, and is written in single quotes.
    docs:
      title: Documents
      show: [outline]
      notes: |-
        Each Chinese or Japanese character counts as a word.
    random:
      title: Random values
      show: [uuid]
      notes: |-
        They come from the system's secure generator.

projects:
  title: Projects and code
  notes: |-
    Tests, linters and builds pick the project's own tool from its lock file or manifest. They run in its root, with
    `.venv/bin` and `node_modules/.bin` first on PATH, and ask once in a folder that isn't trusted. A check that ran
    nothing fails, such as Ruff with no Python file or pytest with every test skipped.
  groups:
    test:
      title: Tests
      show: [run, failed]
    code:
      title: Code
      show: [lint, format]
      notes: |-
        The TODO search and line counts skip what git ignores.
    project:
      title: Builds and dependencies
      show: [build, add_dependency]
      notes: |-
        A Python project without uv or Poetry gets its dependencies in `.venv`, `venv` or the active environment. With
        none of those, `.venv` is made.
    node:
      title: npm and pnpm
      show: [view]
    uv:
      title: uv
      show: [venv]
    cargo:
      title: Cargo
      show: [run]
    go:
      title: Go
      show: [tidy]

system:
  title: This machine and the web
  groups:
    system:
      title: System
      show: [disk, memory]
      notes: |-
        A process is stopped with SIGTERM, or SIGKILL with `force`, and reported if it still runs after five seconds.
        The shell and terminal that you asked from are never stopped.
    time:
      title: Time
      show: [now]
      notes: |-
        A time is converted for today's date in its source zone.
    web:
      title: Web
      show: [fetch, download]
      notes: |-
        A server named `fetch` is tried first, if you have one. A page may be up to 20 MB.
    browser:
      title: Browser
      show: [open, click]
      notes: |-
        Runs on the servers @playwright/mcp (kind `playwright`) and chrome-devtools-mcp (`chrome-devtools`). `router
        setup` adds the Playwright server, which needs Node.js and Chromium or Chrome. The page lasts from one request
        to the next. A click needs the element's whole label, in any case; a field also answers to some words of its
        label. Where several fit, nothing happens, and the error lists their references, which work as targets too.

programs:
  title: Other programs
  notes: |-
    Each group needs its program, and says what to install if it is missing.
  groups:
    github:
      title: GitHub
      show: [prs, pr]
      notes: |-
        Runs on `gh`, or on the servers github/github-mcp-server (kind `github-official`) and
        @modelcontextprotocol/server-github (`github`). The repository is this folder's `origin`, unless `repo` names
        another.
    docker:
      title: Docker
      show: [ps, images]
    compose:
      title: Docker Compose
      show: [up]
      notes: |-
        Services start in the background, unless you say otherwise.
    kube:
      title: Kubernetes
      show: [logs]
      notes: |-
        Runs on `kubectl`, in the current context and namespace unless you name others, or on the server
        mcp-server-kubernetes (kind `kubernetes`). That server assumes the namespace `default`, so `kubectl` runs
        instead if your context names another and you named none. A preview names the context and the namespace.
    helm:
      title: Helm
      show: [list]
      notes: |-
        Runs on `helm`, or on the Kubernetes server. If you name no namespace, `helm` runs where it is installed.
    terraform:
      title: Terraform
      show: [plan]
      notes: |-
        To apply or destroy, Terraform shows its plan and asks again, unless `auto_approve` is set.
    aws:
      title: AWS
      show: [s3_list]
      notes: |-
        `aws.login` and `aws.logs` need version 2 of the CLI.
    postgres:
      title: PostgreSQL
      show: [query]
      notes: |-
        Also runs on the servers @modelcontextprotocol/server-postgres (kind `postgres`) and postgres-mcp
        (`postgres-mcp`). `psql` runs instead if you name a database, host, port or user. For `psql`, what you leave out
        comes from `PGHOST`, `PGDATABASE` and the like.
    http:
      title: HTTP requests
      show: [headers]
    net:
      title: Network
      show: [ping, dns]
    ssh:
      title: SSH, scp and rsync
      show: [upload]
      notes: |-
        A copy can replace files, so it is `destructive`. A sync copies a folder's contents.
    service:
      title: Services
      show: [status]
      notes: |-
        A change to one of the system's services runs with `sudo`, unless you are root.
    packages:
      title: System packages
      show: [install]
      notes: |-
        apt is tried before Homebrew, and runs with `sudo` unless you are root.
    cron:
      title: Cron
      show: [list]
    tmux:
      title: tmux
      show: [sessions]
    media:
      title: Video and audio
      show: [extract_audio]
      notes: |-
        The result is a new file beside the original. A name that is taken is refused.
    image:
      title: Images
      show: [resize]
      notes: |-
        The result is a new file beside the original. Only `image.convert_all` replaces files, and it lists them first.

servers:
  title: MCP servers
  notes: |-
    Each group appears once you add its MCP server, under any name.
  groups:
    memory:
      title: Memory server
      show: [remember, search]
      notes: |-
        For @modelcontextprotocol/server-memory (kind `memory`). A fact or relation about a new name adds that entity,
        with the type `unknown`.
    filesystem:
      title: Filesystem server
      show: [roots]
      notes: |-
        For @modelcontextprotocol/server-filesystem (kind `filesystem`). Several `files.*` capabilities also use the
        server, if the request names it.
    sqlite:
      title: SQLite
      show: [tables]
      notes: |-
        For mcp-server-sqlite (kind `sqlite`).
    slack:
      title: Slack
      show: [post]
      notes: |-
        For @modelcontextprotocol/server-slack (kind `slack`). A channel's name is looked up among the first 200 that
        the server lists.
    jira:
      title: Jira
      show: [mine]
      notes: |-
        For mcp-atlassian (kind `jira`). Name a transition by its name or id. A new issue is a task, unless you say a
        type.
    confluence:
      title: Confluence
      show: [search]
      notes: |-
        For mcp-atlassian (kind `confluence`).
    notion:
      title: Notion
      show: [search]
      notes: |-
        For @notionhq/notion-mcp-server (kind `notion`). Name a page by its id or link.
    gitlab:
      title: GitLab
      show: [projects]
      notes: |-
        For @modelcontextprotocol/server-gitlab (kind `gitlab`) and @zereight/mcp-gitlab (`gitlab-mcp`).
    sentry:
      title: Sentry
      show: [issues]
      notes: |-
        For @sentry/mcp-server (kind `sentry`). `SENTRY_ORG` is the default organization.
    maps:
      title: Google Maps
      show: [geocode]
      notes: |-
        For @modelcontextprotocol/server-google-maps (kind `google-maps`).
    awsdocs:
      title: AWS documentation
      show: [search]
      notes: |-
        For awslabs.aws-documentation-mcp-server (kind `aws-docs`).
    context7:
      title: Context7
      show: [docs]
      notes: |-
        For @upstash/context7-mcp (kind `context7`). A library's name stands for its best match.

router:
  title: The router itself
  groups:
    router:
      title: Help and undo
      show: [help, undo]
    persona:
      title: Personas
      show: [list]
      notes: |-
        See [personas](../../shell.md#personas).
    ai:
      title: With a model
      show: [explain, review]
      notes: |-
        These are unavailable until `config.yaml` names a model.
    shell:
      title: Shell commands
      notes: |-
        No sentence reaches `shell.run`, `files.write`, `files.edit` or `files.overwrite`. They are a
        [model's](../../model.md#tools) tools, and also run with `router call`.
