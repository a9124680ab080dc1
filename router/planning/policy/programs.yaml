# What is known of commands. The first entry whose `name` and `options` fit a command counts, and a command that none
# fits needs the person. `name` and `options` are regular expressions, in which spaces and line breaks don't count.
#
# does:
#   nothing   it reads no file
#   files     it reads the files that it is given, or its input
#   listing   it reads the folders that it is given, or else the working folder, and nothing below them
#   folders   it reads all below the folders that it is given, or else below the working folder
#   walk      the same, but it leaves out the files that ROUTER_WITHHELD lists
#   fetch     it reads the address that it is given
#   change    it changes the files that it is given, the last being the destination
#   other     it reaches further, so it needs the person even in a capability of the user's own
# valued: the options whose value is the next word
# pattern: the first operand is no file, unless one of these options gave the pattern
programs:
  - {name: 'echo|printf|true|false|:|exit|sleep|seq|expr|tr|cal|pwd|basename|dirname', does: nothing}
  - {name: date, does: nothing, options: '-[uRI]\w*|-d|--(utc|iso-8601|rfc-\w+|date)(=.*)?'}
  - {name: 'test|\[', does: files}
  - name: cat|tac|head|nl|rev|cut|uniq|paste|comm|join|fold|fmt|expand|unexpand|column|cmp|od|strings|base64|cksum
    does: files
  - {name: tail, does: files, options: '-[cnq]?\d*|--(lines|bytes)=.*'}
  - {name: wc, does: files, options: '-[clmwL]+|--(bytes|chars|lines|words|max-line-length)'}
  - {name: '(md5|sha\d*|b2)sum', does: files, options: '-[abt]|--tag'}
  - {name: 'stat|file|readlink|realpath', does: files, options: '-[bceiL]+|--(brief|mime[\w-]*|format=.*|printf=.*)'}
  - name: sort
    does: files
    options: '-[bdfghiMnRrsuVz]+|-[kt].*|--(reverse|unique|stable|ignore-case|[\w-]+-sort|key=.*|field-separator=.*)'
  - {name: diff, does: folders, options: '-[abBiqrsuwyN]+|-U\d*|--(brief|recursive|unified|color|side-by-side|ignore-[\w-]+)(=\w+)?'}
  - {name: ls, does: listing, options: '-[1aAdFhlprStuXi]+|--(all|almost-all|human-readable|reverse|color|sort|time-style)(=.*)?'}
  - {name: ls, does: folders, options: '-[1aAdFhlprRStuXi]+|--(color|sort)(=\w+)?'}
  - name: '[ef]?grep'
    does: files
    options: &grep >-
      -[EFGPHhIacilLnoqsvwxzZ]*([eABCm]|[ABCm]\d+)? | --(count|ignore-case|invert-match|line-number|only-matching
      |fixed-strings|extended-regexp|word-regexp|files-with(out)?-match(es)?|(no|with)-filename|color)
      | --(regexp|color|(after-|before-)?context|max-count|include|exclude|exclude-dir|binary-files)=.*
    valued: &grep-valued '-\w*[eABCm]'
    pattern: &grep-pattern '-\w*e|--regexp=.*'
  - name: '[ef]?grep'
    does: folders
    options: [*grep, '-[EFGPHhIacilLnoqsvwxzZr]+e?|--recursive']
    valued: *grep-valued
    pattern: *grep-pattern
  - name: find
    does: folders
    options: [&find '-(i?name|i?path|i?regex|type|size|[acm](time|min)|newer[acm]t|(max|min)depth|perm|user|group|printf)',
              '-(empty|executable|readable|writable|print0?|ls|prune|not|or?|a(nd)?|quit|xdev)']
    valued: *find
  - {name: 'du|tree', does: folders, options: '-[abchkmsx]*[dL]?|--(max-depth=\d+|summarize|human-readable|apparent-size)', valued: '-\w*[dL]'}

  - {name: 'router.tools.clock/(now|convert|from-timestamp|timestamp|shift|between|calendar)', does: nothing}
  - {name: 'router.tools.web/fetch', does: fetch}
  - name: >-
      router.tools.(search/(text|todos|extract) | find/(name|count|largest|smallest|newest|oldest|duplicates)
      | folders/(list|tree|size) | code/lines | lines/between
      | text/(words|lines|frequency|total|outline|sorted|unique|columns|common|rearrange)
      | data/(preview|stats|validate|select|aggregate|get|keys|print) | files/checksum)
    does: walk
  - name: >-
      router.tools.(edit/(create|replace|overwrite) | files/(copy|backup|move|touch|trash) | pack/pack | unpack/unpack | data/convert)
    does: change
  - {name: 'mkdir|rmdir|touch|cp|mv|rm|chmod', does: change, options: '-[apRrvni]+|--(parents|verbose|recursive|no-clobber)'}

  - name: >-
      rg|ag|ack|fd|tar|zip|rsync|xargs|cd|env|printenv|ps
      |curl|wget|ssh|scp|sftp|ftp|nc|telnet|https?|dig|nslookup|host|ping|router.tools.+
    does: other

# The same for git's subcommands.
#   history   it prints names and messages, and nothing of files
#   contents  it prints files or their changes, so those that may not be read are excluded from it
#   files     it prints the files that it is given
#   change    it changes the repository, and reaches no other
git:
  - name: status
    does: history
    options: '-[sbz]+|-u(no|all|normal)?|--(short|branch|long|porcelain|show-stash|ignored|untracked-files)(=\w+)?'
  - name: log|shortlog|rev-list|reflog|stash/list
    does: history
    options:
    - --follow
    - &log >-
      -\d+ | -[nisegEF]+ | -n\d+ | --(oneline|graph|all|not|reverse|(no-)?merges|first-parent|count|left-right|cherry[\w-]*
      |abbrev-commit|(date|topo)-order|fixed-strings|regexp-ignore-case|extended-regexp|all-match|invert-grep|no-patch|summary
      |numbered|email|name-(only|status)|no-color|use-mailmap)
      | --(max-count|skip|since|after|until|before|author|committer|grep|format|pretty|date|(no-)?decorate|color|branches
      |remotes|tags|diff-filter|(max|min)-parents)(=.*)?
    valued: &log-valued '-n|--(max-count|skip|since|after|until|before|author|committer|grep)'
  - name: diff|show|log
    does: contents
    options:
      - *log
      - >-
        -[pubwR]+ | -U\d+ | -[SG].* | --(staged|cached|patch|merge-base|check|exit-code|quiet|minimal|patience|histogram
        |no-ext-diff|no-textconv|no-renames|pickaxe-regex|ignore-(all-space|space-change|blank-lines)|function-context)
        | --((short|num|dir)?stat|unified|word-diff|color-words|color-moved)(=[\w,]+)?
    valued: [*log-valued, '-[SG]']
  - name: grep
    does: contents
    options: '-[EFGPHhIcilLnoqvw]*([eABCm]|[ABCm]\d+)?|--(cached|count|ignore-case|line-number|fixed-strings|word-regexp|files-with-matches|color(=\w+)?)'
    valued: *grep-valued
    pattern: *grep-pattern
  - {name: count-objects, does: history, options: '-[vH]+|--(verbose|human-readable)'}
  - {name: blame, does: files, options: '-[weslt]+|-L.*|--(date|since)=.*', valued: -L}
  - name: branch|tag|describe|remote|for-each-ref|merge-base|ls-files|worktree/list
    does: history
    effect: safe
    options: >-
      -[arvl]+ | -n\d* | --(all|remotes|verbose|list|show-current|tags|always|long|cached|others|modified|exclude-standard)
      | --(sort|format|count|abbrev|(no-)?merged|(no-)?contains|points-at|color)(=.*)?
  - name: add|commit|switch|branch|tag|stash|stash/(push|pop|apply)|restore|reset|merge|rebase|revert|cherry-pick|mv|init|update-ref
    does: change
    options: >-
      -[Aacdmquv]+ | --(all|update|quiet|amend|no-edit|create|move|delete|staged|soft|mixed|annotate|(no-)?ff(-only)?|squash
      |no-overwrite-ignore|continue|track|signoff|allow-empty|no-commit|include-untracked|keep-index|index|detach) | --(message|fixup|initial-branch)=.*
    valued: '-a?m'
