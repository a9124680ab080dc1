# Questions about the history. These run git itself: the git server's log has no refs or colour, and ignores a mailmap.
variables:
  GitUser: {run: git config user.name}

x-shared:
  files: &files git -c core.quotePath=false ls-files --cached --others --exclude-standard -- :/

capabilities:
  git.log:
    description: Show or search the commit history
    effect: safe
    if_empty: no such commits
    covers: git.git_log
    when: &in-repository {repository: true}
    parameters:
      count: {type: integer, minimum: 1, flag: -n, description: How many commits to show}
      author: &author {description: The name of the person who wrote the commits}
      mine: &mine {type: boolean, description: Only my own commits}
      since: &since {format: date-time, description: The date or time from which to show commits}
      until: &until {format: date-time, description: The date or time before which they were made}
      period: &period {format: period, pattern: '(?P<start>.+)/(?P<end>.+)', description: "The year, month or day in which they were made"}
      path: {type: path, among: *files, description: The file or folder whose history to show}
      message: &message {format: text, description: Words in the commit message}
      content: {format: text, description: Code or text that the commits added or removed}
      branch: &branch {format: revision, default: HEAD, description: "The branch, tag or commit that has the commits, or ends the range"}
      base: &base {format: revision, description: "The branch, tag or commit that lacks them, or starts the range"}
      unpushed: &unpushed {type: boolean, flag: --not --remotes, description: Only commits that are not pushed yet}
      unpulled: &unpulled {type: boolean, flag: "HEAD..@{upstream}", description: Only the remote's commits that are not pulled yet}
      merges: &merges
        choices: [only, without]
        description: Only merge commits, or none of them
        flag: {only: --merges, without: --no-merges}
      all: &all {type: boolean, flag: --all, description: On every branch}
      style:
        choices: [oneline, graph, stat, names, patch]
        description: "One line each, a graph, or with totals, file names or diffs"
        flag: {oneline: --oneline, graph: --graph --oneline, stat: --stat, names: --name-status, patch: --patch}
      reverse: {type: boolean, flag: --reverse, description: Oldest first}
      follow: {type: boolean, flag: --follow, description: Follow a file across renames}
    scripts:
      - >-
        git log {{count}} {{style}} {{all}} {{merges}} {{reverse}} {{follow}} -S{{content}} --since={{since}}
        --until={{until}} --since={{period.start}} --until={{period.end}} {{unpulled}} -- {{path}}
      - >-
        git log {{count}} {{style}} {{all}} {{merges}} {{reverse}} {{follow}} -S{{content}} --since={{since}}
        --until={{until}} --since={{period.start}} --until={{period.end}} {{branch}} {{unpushed}} -- {{path}}
      - >-
        git log {{count}} {{style}} {{all}} {{merges}} {{reverse}} {{follow}} -S{{content}} --since={{since}}
        --until={{until}} --since={{period.start}} --until={{period.end}} -i -F --author={{author}} --grep={{message}}
        {{branch}} {{unpulled}} {{unpushed}} -- {{path}}
      - >-
        git log {{count}} {{style}} {{merges}} {{reverse}} {{base}}..{{branch}} -- {{path}}
      - >-
        git log {{count}} {{style}} {{merges}} {{reverse}} -S{{content}} --since={{since}} --until={{until}}
        -i -F --author={{author}} --grep={{message}} {{base}}..{{branch}} -- {{path}}
      - run: >-
          git log {{count}} {{style}} {{all}} {{merges}} {{reverse}} -S{{content}} --since={{since}} --until={{until}}
          --since={{period.start}} --until={{period.end}} -i -F '--author={{GitUser}} <' --grep={{message}}
          {{branch}} ^{{base}} {{unpushed}} -- {{path}}
        when: {parameter: {mine: true}}
    examples:
      - show the commit history
      - git log
      - show the last {{count}} commits
      - commits by {{author}} since {{since}}
      - 查看提交历史

  git.count_commits:
    description: Count commits
    effect: safe
    when: *in-repository
    parameters:
      author: *author
      mine: *mine
      since: *since
      until: *until
      period: *period
      path: {type: path, among: *files, description: The file or folder that they changed}
      message: *message
      branch: *branch
      base: *base
      unpushed: *unpushed
      unpulled: *unpulled
      merges: *merges
      all: *all
    scripts:
      - >-
        git rev-list --count {{all}} {{merges}} --since={{since}} --until={{until}} --since={{period.start}}
        --until={{period.end}} {{branch}} ^{{base}} {{unpulled}} {{unpushed}} -- {{path}}
      - >-
        git rev-list --count {{all}} {{merges}} --since={{since}} --until={{until}} --since={{period.start}}
        --until={{period.end}} -i -F --author={{author}} --grep={{message}} {{branch}} ^{{base}} {{unpushed}} -- {{path}}
      - run: >-
          git rev-list --count {{all}} {{merges}} --since={{since}} --until={{until}} --since={{period.start}}
          --until={{period.end}} -F '--author={{GitUser}} <' {{branch}} ^{{base}} {{unpushed}} -- {{path}}
        when: {parameter: {mine: true}}
    examples: [count the commits, how many commits are there, "number of commits by {{author}}", 一共有多少次提交]

  git.contributors:
    description: List the authors, ranked by their number of commits
    effect: safe
    if_empty: no such commits
    when: *in-repository
    parameters:
      path: {type: path, among: *files, description: The file or folder that they worked on}
      since: *since
      period: *period
      base: {format: revision, description: The tag or commit after which to count}
      emails: {type: boolean, flag: --email, description: With their email addresses}
      count: {type: integer, minimum: 1, description: How many people to show}
    scripts:
      - &shortlog >-
        git shortlog -sn {{emails}} --since={{since}} --since={{period.start}} --until={{period.end}}
        HEAD ^{{base}} -- {{path}}
      - pipe: [*shortlog, "head -n {{count}}"]
    examples: [list the contributors, who has made the most commits, commits per author, 谁提交得最多]

  git.first_commit:
    description: Show the repository's first commit, or the commit that created a file
    effect: safe
    if_empty: no such commit
    when: *in-repository
    parameters:
      path: {type: path, among: *files, description: The file whose creation to find}
      count: {type: integer, minimum: 1, description: How many of the oldest commits to show}
    scripts:
      - git log --max-parents=0
      - git log --diff-filter=A --follow -- {{path}}
      - pipe: ["git log --reverse '--format=%h %as %an: %s' -- {{path}}", "head -n {{count}}"]
    examples: [show the first commit, how old is this repository, "when was {{path}} added", 第一次提交是什么时候]

  git.deleted_files:
    description: Find files that were deleted in the history, and the commits that deleted them
    effect: safe
    if_empty: no such file was deleted
    when: *in-repository
    parameters:
      path: {type: path, description: The deleted file or its folder}
      since: *since
    scripts:
      - git log --diff-filter=D --summary --since={{since}} -- {{path}} '*/{{path}}'
    examples: [list the files deleted in git history, "which commit deleted {{path}}", "who removed {{path}}", 历史上删除过哪些文件]

  git.most_changed:
    description: Rank files by how many commits changed them
    effect: safe
    if_empty: no such commits
    when: *in-repository
    parameters:
      count: {type: integer, minimum: 1, default: 10, description: How many files to show}
      since: *since
      author: *author
      path: {type: path, description: The folder to look in}
    scripts:
      - pipe:
          - git log --format= --name-only --since={{since}} -i --author={{author}} -- {{path}}
          - sort
          - uniq -c
          - sort -rn
          - sed -n 1,{{count}}p
    examples: [which files change most often, show the churn hotspots, most frequently committed files, 哪些文件改得最频繁]

  git.show:
    description: Show one commit and its changes
    effect: safe
    covers: git.git_show
    when: *in-repository
    parameters:
      revision: {format: revision, description: "The commit, tag or branch to show"}
      style:
        choices: [stat, names, message]
        description: "Totals for each file, only file names, or only the message, author and date"
        flag: {stat: --stat, names: --name-status, message: --no-patch}
      path: {type: path, among: *files, description: The only file whose changes to show}
    scripts:
      - git show {{style}} {{revision}} -- {{path}}
    examples: [show the last commit, git show, "show commit {{revision}}", "what did {{revision}} change", 看看最新的提交]

  git.show_file:
    description: Print a file as it was at a commit, tag or branch
    effect: safe
    when: *in-repository
    parameters:
      path: {type: path, among: *files, required: true, description: The file to print}
      revision: {format: revision, default: HEAD, description: "The commit, tag or branch"}
      ago: {type: integer, minimum: 1, description: How many commits ago}
    scripts:
      - git show {{revision}}:./{{path}}
      - git show {{revision}}~{{ago}}:./{{path}}
    examples:
      - show {{path}} as of {{revision}}
      - what did {{path}} look like in {{revision}}
      - print the committed version of {{path}}
      - 查看 {{revision}} 时的 {{path}}

  git.blame:
    description: Show who last changed each line of a file
    effect: safe
    when: *in-repository
    parameters:
      path: {type: path, exists: file, required: true, description: The file to annotate}
      line: &line {type: integer, minimum: 1, description: "The line, or the first of a range"}
      last_line: &last-line {type: integer, minimum: 1, default: "{{line}}", description: The last line of the range}
      function: &function {format: word, description: The name of a function in the file}
      revision: {format: revision, description: The commit or tag at which to look}
      ignore_whitespace: {type: boolean, flag: -w, description: Ignore changes of whitespace}
    scripts:
      - git blame {{ignore_whitespace}} -L{{line}},{{last_line}} -L:{{function}} {{revision}} -- {{path}}
    examples: ["blame {{path}}", "who wrote {{path}}", "who changed line {{line}} of {{path}}", "{{path}} 是谁写的"]

  git.line_history:
    description: Show every commit that changed some lines or a function of a file
    effect: safe
    when: *in-repository
    parameters:
      path: {type: path, exists: file, required: true, description: The file}
      line: *line
      last_line: *last-line
      function: *function
    scripts:
      - git log -L{{line}},{{last_line}}:{{path}} -L:{{function}}:{{path}}
    rules: [lines-are-named]
    examples:
      - history of line {{line}} in {{path}}
      - how did the function {{function}} in {{path}} evolve
      - trace lines {{line}} to {{last_line}} of {{path}} through the commits
      - "{{path}} 第 {{line}} 行的修改历史"

  git.hash:
    description: Print the hash of the current commit, or of a branch or tag
    effect: safe
    when: *in-repository
    parameters:
      revision: {format: revision, default: HEAD, description: The branch or tag}
      short: {type: boolean, flag: --short, description: Abbreviated}
    scripts:
      - git rev-parse {{short}} {{revision}}^{commit}
    examples: [print the commit hash, what is the current sha, "which commit id is {{revision}}", 当前提交的哈希是多少]

  git.merge_base:
    description: Show the commit where two branches diverged
    effect: safe
    when: *in-repository
    parameters:
      branch: {format: revision, required: true, description: One branch}
      other: {format: revision, default: HEAD, description: The other branch}
    scripts:
      - pipe: ["git merge-base {{branch}} {{other}}", xargs git show --no-patch]
    examples:
      - where did this branch fork from {{branch}}
      - common ancestor of {{branch}} and {{other}}
      - git merge-base {{branch}} {{other}}
      - 和 {{branch}} 的共同祖先是哪个提交

  git.reflog:
    description: Show where HEAD has been, to find lost commits
    effect: safe
    when: *in-repository
    parameters:
      count: {type: integer, minimum: 1, flag: -n, description: How many entries to show}
      branch: {format: branch, description: The branch whose moves to show}
      dates: {type: boolean, flag: --date=relative, description: With the time of each move}
    scripts:
      - git reflog {{count}} {{dates}} {{branch}}
    examples: [show the reflog, find my lost commits, where has HEAD been, 查看 reflog]

rules:
  history-is-whole:
    applies_to: [git.first_commit, git.count_commits, git.contributors, git.most_changed]
    when: {not: [{parameter: {unpushed: true}}, {parameter: {unpulled: true}}]}  # those commits are all here
    shell: &whole test "$(git rev-parse --is-shallow-repository)" != true
    message: This clone is shallow, so its history is cut off. `router call git.fetch unshallow=true` gets the rest.
  history-may-be-cut:
    applies_to: [git.blame, git.line_history, git.deleted_files, git.merge_base, git.latest_tag]
    shell: *whole
    action: warn
    message: This clone is shallow, so its history is cut off, and the answer leaves out older commits.
  lines-are-named:
    when: {not: [{parameter: line}, {parameter: function}]}
    message: Say which lines, or which function.
