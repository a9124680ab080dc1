x-shared:
  managed: &managed {project: [uv, poetry]}
  loose-python: &loose-python {file: ["*.py", "*/*.py"]}
  flake8: &flake8 {any: [{file: .flake8}, {contains: {setup.cfg: "[flake8]"}}, {contains: {tox.ini: "[flake8]"}}]}
  pyright: &pyright {any: [{file: pyrightconfig.json}, {contains: {pyproject.toml: "[tool.pyright]"}}]}
  black: &black {matches: {pyproject.toml: '\[tool\.black\]|"black[ "\[<>=~]|\nblack *='}}
  no-python: &no-python {output: No Python files found, message: "there is no Python file there, so nothing was checked"}
  biome: &biome {file: [biome.json, biome.jsonc]}
  mypy-knows-its-files: &mypy-knows-its-files
    any:
      - matches: {pyproject.toml: '\[tool\.mypy\](\n(?!\[).*)*?\n(files|packages|modules) *='}
      - matches: {mypy.ini: '\n(files|packages|modules) *='}
  make-lint: &make-lint
    any:
      - matches: {Makefile: &lint-target '(?m)^([\w.-]+ +)*lint( +[\w.-]+)* *:(?!=)'}
      - matches: {GNUmakefile: *lint-target}
      - matches: {makefile: *lint-target}
  make-typecheck: &make-typecheck
    any:
      - matches: {Makefile: &typecheck-target '(?m)^([\w.-]+ +)*typecheck( +[\w.-]+)* *:(?!=)'}
      - matches: {GNUmakefile: *typecheck-target}
      - matches: {makefile: *typecheck-target}
  make-format: &make-format
    any:
      - matches: {Makefile: &format-target '(?m)^([\w.-]+ +)*format( +[\w.-]+)* *:(?!=)'}
      - matches: {GNUmakefile: *format-target}
      - matches: {makefile: *format-target}

capabilities:
  code.lint:
    description: Lint the code, changing nothing
    effect: safe
    runs_project_code: true
    unattended: true
    parameters:
      path: {type: path, exists: true, description: The file or folder to lint}
    in_project: true
    hint: It knows Ruff, Flake8, ESLint, Biome, Clippy, `go vet`, and a `lint` script or Make target that fixes nothing.
    scripts:
      - {run: "{{PythonManager}} run {{Frozen}} flake8 {{path}}", when: {<<: [*flake8, *managed]}}
      - {run: "flake8 {{path}}", when: {<<: *flake8, project: python}}
      - {run: "{{PythonManager}} run {{Frozen}} ruff check --no-fix --no-fix-only {{path}}", when: *managed, fail_if: *no-python}
      - {run: &ruff "ruff check --no-fix --no-fix-only {{path}}", when: {project: python}, fail_if: *no-python}
      - run: "{{NodeManager}} run lint"
        when:
          matches: {package.json: '"lint"\s*:'}
          command: "{{Python}} -EP -m router.tools.fixers script -- {{ProjectRoot}} lint"
      - {run: "biome lint {{path}}", when: *biome}
      - {run: "eslint {{path}}", when: {project: node}}
      - {run: "cargo clippy {{Locked}} --all-targets", when: {project: rust}}
      - {run: go vet ./..., when: {project: go}}
      - run: make --eval=.PHONY:lint lint  # a folder of the target's name would make it seem done
        when: {<<: *make-lint, file: lint, command: &only-lints "{{Python}} -EP -m router.tools.fixers target -- {{ProjectRoot}} lint"}
      - {run: make lint, when: {<<: *make-lint, command: *only-lints}}
      - {run: *ruff, when: *loose-python, fail_if: *no-python}
    examples: [lint the code, lint, "run the linter on {{path}}", any lint errors, 代码规范检查]

  code.fix:
    description: Fix what the linter can fix by itself
    effect: write
    runs_project_code: true
    parameters:
      path: {type: path, exists: true, description: The file or folder to fix}
      only:
        description: "Only sort the imports, or only remove unused ones"
        flag: {import_order: --select=I, unused_imports: --select=F401}
      unsafe: {type: boolean, flag: --unsafe-fixes, description: Also fixes that may change behaviour}
    in_project: true
    hint: It knows Ruff, ESLint, Biome, Clippy, and a `lint:fix` script.
    undo: &sources
      - {paths: "{{path}}", when: {parameter: path, command: [test, -f, "{{path}}"]}}
      - {git: untracked}
      - {paths: "{{ProjectRoot}}"}
    preview:
      shell: >-
        command -v ruff >/dev/null && ruff check --quiet --diff $ROUTER_ARG_ONLY $ROUTER_ARG_UNSAFE -- "${ROUTER_ARG_PATH:-.}"
    scripts:
      - {run: "{{PythonManager}} run ruff check --fix {{only}} {{unsafe}} {{path}}", when: *managed}
      - {run: &ruff-fix "ruff check --fix {{only}} {{unsafe}} {{path}}", when: {project: python}}
      - {run: "{{NodeManager}} run lint:fix", when: {matches: {package.json: '"lint:fix"\s*:'}}}
      - {run: "biome lint --write {{path}}", when: *biome}
      - {run: "eslint --fix {{path}}", when: {project: node}}
      - {run: cargo clippy --fix --allow-dirty --allow-no-vcs --all-targets, when: {project: rust}}
      - {run: *ruff-fix, when: *loose-python}
    examples: [fix the lint errors, autofix the linter's warnings, "lint {{path}} and fix what it finds", 自动修复 lint 问题]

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
      # Given a path, these two ignore the files that their settings name.
      - {run: "{{PythonManager}} run {{Frozen}} pyright", when: {<<: [*pyright, *managed]}}
      - {run: pyright, when: *pyright}
      - {run: "{{PythonManager}} run {{Frozen}} pyright {{path}}", when: {<<: [*pyright, *managed]}}
      - {run: "pyright {{path}}", when: *pyright}
      - {run: "{{PythonManager}} run {{Frozen}} mypy", when: {<<: [*mypy-knows-its-files, *managed]}}
      - {run: mypy, when: {<<: *mypy-knows-its-files, project: python}}
      - {run: "{{PythonManager}} run {{Frozen}} mypy {{path}}", when: *managed}
      - {run: "mypy {{path}}", when: {project: python}}
      - run: "{{NodeManager}} run typecheck"
        when:
          matches: {package.json: '"typecheck"\s*:'}
          command: "{{Python}} -EP -m router.tools.fixers script -- {{ProjectRoot}} typecheck"
      - run: tsc -b
        when:
          matches: &references {tsconfig.json: '"references"\s*:\s*\[\s*[^\]\s]'}
          command: &builds-apart "{{Python}} -EP -m router.tools.tsconfig builds-apart -- {{ProjectRoot}}"
      - run: *builds-apart  # it fails, and says which project lacks a folder for its output
        when: {matches: *references, command: "{{Python}} -EP -m router.tools.tsconfig needs-build -- {{ProjectRoot}}"}
      - {run: tsc -b --noEmit, when: {matches: *references}}
      - {run: tsc --noEmit, when: {file: tsconfig.json}}
      - {run: "cargo check {{Locked}} --all-targets", when: {project: rust}}
      - {run: go build -o /dev/null ./..., when: {project: go}}
      - run: make --eval=.PHONY:typecheck typecheck
        when: {<<: *make-typecheck, file: typecheck, command: &only-checks "{{Python}} -EP -m router.tools.fixers target -- {{ProjectRoot}} typecheck"}
      - {run: make typecheck, when: {<<: *make-typecheck, command: *only-checks}}
      - {run: "mypy {{path}}", when: *loose-python}
    examples: [check the types, typecheck, "type-check {{path}}", any type errors, 类型检查]

  code.format:
    description: Format the code
    effect: write
    runs_project_code: true
    parameters:
      path: {type: path, exists: true, default: ., description: The file or folder to format}
    in_project: true
    hint: It knows Ruff, Black, Prettier, Biome, rustfmt, gofmt, and a `format` script or Make target.
    undo: *sources
    scripts:
      - {run: "{{PythonManager}} run black {{path}}", preview: "{{PythonManager}} run {{Frozen}} black --quiet --diff {{path}}", when: {<<: [*black, *managed]}}
      - {run: "black {{path}}", preview: "black --quiet --diff {{path}}", when: *black}
      - {run: "{{PythonManager}} run ruff format {{path}}", preview: "{{PythonManager}} run {{Frozen}} ruff format --quiet --diff {{path}}", when: {<<: *managed, not: *black}}
      - {run: "ruff format {{path}}", preview: &ruff-diff "ruff format --quiet --diff {{path}}", when: {project: python, not: *black}}
      - {run: "ruff format {{path}}", preview: *ruff-diff, when: {parameter: {path: "*.py"}, not: *black}}
      - {run: "{{NodeManager}} run format", when: {matches: {package.json: '"format"\s*:'}}}
      - {run: "biome format --write {{path}}", when: *biome}
      - {run: "prettier --write {{path}}", preview: "prettier --list-different {{path}}", when: {project: node}}
      - {run: cargo fmt, preview: cargo fmt --check, when: {project: rust}}
      - {run: "gofmt -l -w {{path}}", preview: "gofmt -d {{path}}", when: {project: go}}
      - {run: "make --eval=.PHONY:format format", when: {<<: *make-format, file: format}}
      - {run: make format, when: *make-format}
      - {run: "ruff format {{path}}", preview: *ruff-diff, when: {<<: *loose-python, not: {project: python}}}
    examples: [format the code, fmt, "format {{path}}", run the formatter, 格式化代码]

  code.check_format:
    description: Check whether the code is formatted, changing nothing
    effect: safe
    runs_project_code: true
    unattended: true
    parameters:
      path: {type: path, exists: true, default: ., description: The file or folder to check}
      diff: {type: boolean, flag: --diff, description: Show what the formatter would change}
    in_project: true
    hint: It knows Ruff, Black, Prettier, Biome, rustfmt and gofmt.
    scripts:
      - {run: "{{PythonManager}} run {{Frozen}} black --check {{diff}} {{path}}", when: {<<: [*black, *managed]}}
      - {run: "black --check {{diff}} {{path}}", when: *black}
      - {run: "{{PythonManager}} run {{Frozen}} ruff format --check {{diff}} {{path}}", when: {<<: *managed, not: *black}, fail_if: *no-python}
      - {run: &ruff-check "ruff format --check {{diff}} {{path}}", when: {project: python, not: *black}, fail_if: *no-python}
      - {run: "biome format {{path}}", when: *biome}
      - {run: "prettier --check {{path}}", when: {project: node}}
      - {run: cargo fmt --check, when: {project: rust}}
      - {run: cargo fmt --check, when: {project: rust, parameter: diff}}
      - {run: "gofmt -d {{path}}", when: {project: go, parameter: diff}}
      - {pipe: ["gofmt -l {{path}}", [awk, "{print} END {exit NR > 0}"]], when: {project: go}}
      - {run: *ruff-check, when: {<<: *loose-python, not: {project: python}}, fail_if: *no-python}
    examples: [check the formatting, "is {{path}} formatted", which files need formatting, 检查代码格式]

  code.todos:
    description: List the TODO and FIXME notes in the code
    effect: safe
    parameters:
      path: {type: path, exists: true, description: The file or folder to look in}
    finds: reported
    native: grep -rnE 'TODO|FIXME' {{path}}
    scripts:
      - "{{Python}} -EP -m router.tools.search todos -- {{path}}"
    examples: [list the todos, show FIXME comments, "todos in {{path}}", 列出所有 TODO]

  code.count_lines:
    description: Count lines of code by language
    effect: safe
    parameters:
      path: {type: path, exists: true, description: The folder or source file to count}
    scripts:
      - "{{Python}} -EP -m router.tools.code lines -- {{path}}"
    examples: [count lines of code, loc, "how much code is in {{path}}", 统计代码行数]
