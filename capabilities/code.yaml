capabilities:
  code.lint:
    description: Lint the code, changing nothing
    effect: safe
    runs_project_code: true
    unattended: true
    parameters:
      path: {type: path, exists: true, description: The file or folder to lint}
    in_project: true
    hint: It knows Ruff, Flake8, ESLint, Clippy, `go vet`, and a `lint` script or Make target.
    scripts:
      - run: poetry run flake8 {{path}}
        when: &flake8
          project: poetry
          any: [{file: .flake8}, {contains: {setup.cfg: "[flake8]"}}, {contains: {tox.ini: "[flake8]"}}]
      - {run: "uv run flake8 {{path}}", when: {<<: *flake8, project: uv}}
      - {run: "flake8 {{path}}", when: {<<: *flake8, project: python}}
      - {run: "poetry run ruff check --no-fix {{path}}", when: {project: poetry}}
      - {run: "uv run ruff check --no-fix {{path}}", when: {project: uv}}
      - {run: "ruff check --no-fix {{path}}", when: {project: python}}
      # A script that mends what it finds would change files.
      - run: pnpm run lint
        when: &lint-script {project: pnpm, matches: {package.json: '"lint"\s*:(?!.*--(fix|write|apply))'}}
      - {run: yarn run lint, when: {<<: *lint-script, project: yarn}}
      - {run: npm run lint, when: {<<: *lint-script, project: npm}}
      - {run: "eslint {{path}}", when: {project: node}}
      - {run: cargo clippy --all-targets, when: {project: rust}}
      - {run: go vet ./..., when: {project: go}}
      - {run: make lint, when: {matches: {Makefile: '(?m)^lint *:'}}}
      - {run: "ruff check --no-fix {{path}}", when: &loose-python {file: ["*.py", "*/*.py"]}}
    examples:
      - lint
      - run the linter
      - ruff check
      - eslint .
      - cargo clippy
      - flake8
      - go vet ./...
      - golangci-lint run
      - npm run lint
      - biome lint
      - make lint
      - any lint errors?
      - show linter warnings
      - static analysis please
      - check for code smells
      - is the code lint-clean?
      - report style violations without fixing them
      - look for unused imports and variables
      - what does clippy complain about
      - I need a linting pass, no autofix
      - analyze the source for suspicious constructs and report diagnostics
      - does the code break any style rules
      - check pep8 compliance
      - flag bad practices with the linter
      - run the code quality checks
      - are we following the coding conventions?
      - list the linter's nitpicks
      - read-only lint of the whole repo
      - lint {{path}}
      - ruff check {{path}}
      - eslint {{path}}
      - pylint {{path}}
      - flake8 {{path}}
      - shellcheck {{path}}
      - rubocop {{path}}
      - go vet {{path}}
      - does {{path}} pass the linter?
      - "{{path}} needs linting"
      - statically analyze {{path}}
      - scan {{path}} for lint issues
      - in {{path}}, which lint rules are violated
      - style check {{path}} but change nothing
      - is eslint happy with {{path}}
      - inspect {{path}} for anti-patterns with the linter
      - get the lint diagnostics for {{path}}
      - can you vet {{path}}
      - point the linter at {{path}}
      - "{{path}} lint warnings"
      - check {{path}} against the style guide
      - I want {{path}} linted
      - lint the code
      - lint everything
      - lint the project
      - run lint
      - run the linter on {{path}}
      - check the code for style problems
      - lint a file or directory
      - run the linter on the given files
      - check source files for errors and style issues
      - analyze a script for common mistakes
      - run checks over the code in the current directory
      - ruff
      - clippy
      - 跑一下 lint
      - 代码规范检查
      - 有没有 lint 警告
      - 做一次静态分析，不要改代码
      - 看看有没有代码坏味道
      - 只报告风格问题，别自动修复
      - 检查 {{path}} 是否符合编码规范
      - 用 linter 扫一下 {{path}}
      - "{{path}} 有哪些违反规则的写法"
      - 对 {{path}} 做静态代码检查
      - 静态检查 {{path}}
      - 代码风格有没有问题
      - 检查代码质量
    counter_examples:
      - fix lint errors automatically
    tests:
      - let the linter look over the code
      - {say: any lint warnings in src, parameters: {path: src}}
      - {say: reformat the code, match: false}

  code.typecheck:
    description: Type-check the code
    effect: safe
    runs_project_code: true
    unattended: true
    parameters:
      path: {type: path, exists: true, default: ., description: The file or folder to type-check}
    in_project: true
    hint: It knows mypy, Pyright, tsc, Cargo, Go, and a `typecheck` script or Make target.
    scripts:
      - run: poetry run pyright {{path}}
        when: &pyright
          project: poetry
          any: [{file: pyrightconfig.json}, {contains: {pyproject.toml: "[tool.pyright]"}}]
      - {run: "uv run pyright {{path}}", when: {<<: *pyright, project: uv}}
      - {run: "pyright {{path}}", when: {<<: *pyright, project: python}}
      - run: poetry run mypy
        when: &mypy-knows-its-files
          project: poetry
          any:
            - matches: {pyproject.toml: '\[tool\.mypy\](\n(?!\[).*)*?\n(files|packages|modules) *='}
            - matches: {mypy.ini: '\n(files|packages|modules) *='}
      - {run: uv run mypy, when: {<<: *mypy-knows-its-files, project: uv}}
      - {run: mypy, when: {<<: *mypy-knows-its-files, project: python}}
      - {run: "poetry run mypy {{path}}", when: {project: poetry}}
      - {run: "uv run mypy {{path}}", when: {project: uv}}
      - {run: "mypy {{path}}", when: {project: python}}
      - run: pnpm run typecheck
        when: &typecheck-script {project: pnpm, matches: {package.json: '"typecheck"\s*:'}}
      - {run: yarn run typecheck, when: {<<: *typecheck-script, project: yarn}}
      - {run: npm run typecheck, when: {<<: *typecheck-script, project: npm}}
      - {run: tsc --noEmit, when: {file: tsconfig.json}}
      - {run: cargo check --all-targets, when: {project: rust}}
      - {run: go build -o /dev/null ./..., when: {project: go}}
      - {run: make typecheck, when: {matches: {Makefile: '(?m)^typecheck *:'}}}
      - {run: "mypy {{path}}", when: *loose-python}
    examples:
      - typecheck
      - type-check
      - check types
      - mypy
      - pyright
      - tsc --noEmit
      - cargo check
      - npm run typecheck
      - npx tsc --noEmit
      - flow check
      - ty check
      - vue-tsc --noEmit
      - any type errors?
      - run the type checker
      - do the types line up?
      - is TypeScript happy?
      - verify the type annotations
      - validate the type hints
      - static type checking please
      - look for type mismatches
      - I need to know the typings are correct
      - is this codebase type-safe
      - show TS errors
      - perform static type analysis without emitting output
      - what does mypy complain about
      - make sure the typing is sound
      - catch incompatible types
      - do the calls agree with their type signatures
      - typecheck {{path}}
      - mypy {{path}}
      - pyright {{path}}
      - tsc --noEmit {{path}}
      - python -m mypy {{path}}
      - pyre check {{path}}
      - type check {{path}} for me
      - does {{path}} type-check?
      - are there typing problems in {{path}}
      - "{{path}} type errors"
      - in {{path}}, confirm the annotations are consistent
      - is {{path}} well typed
      - run the type checker over {{path}}
      - I want the types in {{path}} verified
      - report type violations under {{path}}
      - "{{path}} needs a type safety check"
      - see if pyright accepts {{path}}
      - scan {{path}} for wrong argument and return types
      - give me type diagnostics on {{path}}
      - can you sanity check the typings of {{path}}
      - are the type hints in {{path}} right?
      - check {{path}} for mismatched types
      - run mypy
      - check the types
      - type check a specific file
      - type check all files in a directory
      - check a project for type errors
      - run tsc
      - run a type check on {{path}}
      - 类型检查
      - 有没有类型错误
      - 跑一下 mypy
      - 校验类型注解
      - 看看 TS 类型报不报错
      - 做一遍静态类型分析
      - 检查 {{path}} 的类型
      - "{{path}} 里有类型不匹配的地方吗"
      - 对 {{path}} 进行类型校验
      - 确认 {{path}} 的类型标注没问题
      - 检查类型
      - 对 {{path}} 跑 mypy
    tests:
      - look for type errors in this project
      - {say: run the type checker over src, parameters: {path: src}}
      - {say: type hello into the search box, match: false}

  code.format:
    description: Format the code
    effect: write
    runs_project_code: true
    parameters:
      path: {type: path, exists: true, default: ., description: The file or folder to format}
    in_project: true
    hint: It knows Ruff, Black, Prettier, rustfmt, gofmt, and a `format` script or Make target.
    scripts:
      - run: poetry run black {{path}}
        when: &black {project: poetry, matches: {pyproject.toml: '\[tool\.black\]|"black[ "\[<>=~]|\nblack *='}}
      - {run: "uv run black {{path}}", when: {<<: *black, project: uv}}
      - {run: "black {{path}}", when: {<<: *black, project: python}}
      - {run: "poetry run ruff format {{path}}", when: {project: poetry}}
      - {run: "uv run ruff format {{path}}", when: {project: uv}}
      - {run: "ruff format {{path}}", when: {project: python, not: {<<: *black, project: python}}}
      - run: pnpm run format
        when: &format-script {project: pnpm, matches: {package.json: '"format"\s*:'}}
      - {run: yarn run format, when: {<<: *format-script, project: yarn}}
      - {run: npm run format, when: {<<: *format-script, project: npm}}
      - {run: "prettier --write {{path}}", when: {project: node}}
      - {run: cargo fmt, when: {project: rust}}
      - {run: "gofmt -l -w {{path}}", when: {project: go}}
      - {run: make format, when: {matches: {Makefile: '(?m)^format *:'}}}
      - {run: "ruff format {{path}}", when: {<<: *loose-python, not: {project: python}}}
    examples:
      - format
      - fmt
      - reformat
      - autoformat everything
      - cargo fmt
      - go fmt ./...
      - black .
      - prettier --write .
      - ruff format
      - npm run format
      - make fmt
      - biome format --write
      - run the formatter
      - prettify the code
      - beautify the source
      - fix the indentation
      - tidy up the code formatting
      - clean up whitespace and spacing in the code
      - make the code style consistent with the formatter
      - I need the whole repo formatted
      - rewrite source files in the canonical style
      - apply the project's formatting rules
      - can you make the code look neat
      - normalize the code layout
      - sort out the messy formatting
      - reindent all the sources
      - blacken the codebase
      - format {{path}}
      - fmt {{path}}
      - black {{path}}
      - prettier --write {{path}}
      - gofmt -w {{path}}
      - rustfmt {{path}}
      - clang-format -i {{path}}
      - ruff format {{path}}
      - autopep8 --in-place {{path}}
      - yapf -i {{path}}
      - reformat {{path}} in place
      - "{{path}} needs formatting"
      - run prettier over {{path}}
      - pretty up {{path}}
      - straighten out the indents in {{path}}
      - "{{path}} is badly indented, fix that"
      - auto-format the code under {{path}}
      - I want {{path}} restyled by the formatter
      - in {{path}}, fix the spacing and line wrapping
      - could you beautify {{path}}?
      - neaten the layout of {{path}}
      - bring {{path}} in line with the standard formatting
      - give {{path}} a formatting pass
      - format the code
      - format everything
      - format the project
      - format a file in place
      - format all source files in a directory
      - reformat the given files, overwriting them
      - auto-format a file or an entire directory
      - run black
      - run prettier
      - fix the formatting in {{path}}
      - 格式化代码
      - 整理一下代码格式
      - 把缩进修好
      - 美化全部源码
      - 用格式化工具统一代码风格
      - 自动排版整个项目的代码
      - 格式化 {{path}}
      - 把 {{path}} 重新排版
      - "{{path}} 的缩进太乱了，整理一下"
      - 用 prettier 处理 {{path}}
      - 把 {{path}} 格式化
      - 美化代码
      - 统一缩进和排版
    counter_examples:
      - format a disk
      - format a date
      - check the formatting without changing files
    tests:
      - run the formatter over everything
      - {say: auto-format the code in src, parameters: {path: src}}
      - {say: format my hard disk, match: false}

  code.todos:
    description: List the TODO and FIXME notes in the code
    effect: safe
    parameters:
      path: {type: path, exists: true, description: The file or folder to look in}
    native: grep -rnE 'TODO|FIXME' {{path}}
    scripts:
      - "{{Python}} -EP -m router.tools.search todos -- {{path}}"
    examples:
      - todos
      - fixmes
      - TODO list
      - list the TODOs
      - show FIXME comments
      - grep -rn TODO .
      - rg 'TODO|FIXME'
      - git grep -n FIXME
      - leasot
      - any todos left?
      - what's still marked as to-do in the code
      - find all TODO and FIXME notes
      - outstanding to-dos in the source
      - where did we leave fixme markers
      - collect the todo annotations
      - scan the codebase for TODO tags
      - I need an overview of the pending TODO items
      - what unfinished work is flagged in comments
      - show the notes-to-self left in the code
      - enumerate all TODO and FIXME markers with their locations
      - which files have todos
      - dig up the leftover fixmes
      - are there any fix-me notes?
      - round up the reminders in the code comments
      - what did I mark to fix later
      - tech debt markers
      - TODO/FIXME report
      - list the loose ends noted in the source
      - did I forget any TODO comments
      - show me the come-back-to-this comments
      - open todos in this repo
      - gather the task comments
      - print each line tagged TODO
      - what's on the in-code to do list
      - surface the deferred work comments
      - hunt down every FIXME
      - can you pull together the remaining todos
      - inventory of TODO remarks
      - where are the todo stubs
      - unresolved fixme items
      - I want to go through the TODOs people left
      - search for todo comments
      - display the inline action items
      - anything flagged FIXME around here?
      - list TODO, FIXME, HACK and XXX comments
      - what chores are noted in the comments
      - give me the backlog of code todos
      - check for lingering TODO labels
      - which spots are marked as needing work
      - locate the do-later notes in the sources
      - show the todos
      - todos in {{path}}
      - find the TODO comments in {{path}}
      - what's left to do in the code
      - 待办注释
      - 列出所有 TODO
      - 代码里还有哪些 FIXME
      - 找出遗留的待办事项
      - 哪些地方标了以后再改
      - 扫描项目中的 TODO 和 FIXME 标记
      - 还有没处理的 todo 吗
      - 汇总注释里的未完成事项
      - 看看代码里留了哪些待修复的备注
      - 显示源码中的待办清单
      - 还有哪些待办
      - 列出 TODO
      - 代码里留了哪些 FIXME
    tests:
      - gather the TODO comments
      - which FIXME notes are left
      - {say: add milk to my todo list, match: false}

  code.count_lines:
    description: Count lines of code by language
    effect: safe
    parameters:
      path: {type: path, exists: true, description: The folder or source file to count}
    scripts:
      - "{{Python}} -EP -m router.tools.code lines -- {{path}}"
    examples:
      - loc
      - sloc
      - cloc .
      - tokei
      - scc
      - sloccount
      - kloc
      - lines of code
      - count lines of code
      - line count by language
      - how many lines of code do we have?
      - language breakdown
      - codebase stats by language
      - what languages is this written in, and how much of each
      - tally the source lines
      - how big is the codebase in lines
      - total LOC for the repo
      - I need a per-language line tally
      - compute physical source lines grouped by programming language
      - how much code is there
      - which language has the most lines here
      - show the language mix
      - add up all the code lines
      - measure the project in lines of code
      - give me SLOC metrics
      - how many thousand lines is this thing
      - what share of the code is in each language
      - number of source lines
      - cloc {{path}}
      - tokei {{path}}
      - scc {{path}}
      - pygount {{path}}
      - loc in {{path}}
      - "{{path}} sloc"
      - count the code lines under {{path}}
      - how many lines of source are in {{path}}?
      - break {{path}} down by language
      - for {{path}}, total the lines per language
      - "{{path}} line count"
      - sum up the lines of code inside {{path}}
      - how much code does {{path}} hold
      - language statistics for {{path}}
      - I want the LOC figure for {{path}}
      - report source line totals for the {{path}} directory
      - tot up how many lines {{path}} has
      - what's the code volume of {{path}} in lines
      - can you count lines in {{path}}
      - get the language distribution of {{path}}
      - "{{path}} has how many lines of code?"
      - quantify {{path}} in source lines
      - count the lines of code in a directory
      - count all lines of code, by language
      - show statistics about the code in a directory
      - how many lines of code in {{path}}
      - get a report on the amount of code in a project
      - 统计代码行数
      - 代码量有多少
      - 这个项目一共多少行代码
      - 按语言统计行数
      - 各种编程语言占比多少
      - 算一下源码总行数
      - "{{path}} 有多少行代码"
      - 统计 {{path}} 的代码量
      - 看看 {{path}} 里每种语言各多少行
      - 数一数 {{path}} 下的源码行数
      - 项目有多少行代码
      - "{{path}} 里代码量多大"
    tests:
      - lines of code per language here
      - {say: sloc totals for src, parameters: {path: src}}
      - {say: count the words in README.md, match: false}
