# Each command goes to the package manager that is named, or else to the project's own.
rules:
  name-is-free:
    when: {parameter: name}
    check: test ! -e {{name}}
    message: Something here has that name already. Choose another.

x-shared:
  dependencies: &dependencies
    priority: medium
    in_project: true
    runs_project_code: true
    hint: It knows uv, Poetry, pip, npm, pnpm, yarn, Bun, Cargo and Go. Install the one that this project uses.
  manager: &manager
    choices: {npm: [], pnpm: [], yarn: [], bun: [], uv: [], poetry: [], pip: [pip3], cargo: [], go: []}
    default: "{{PackageManager}}"
    description: "The package manager, if one is named"
  package: &package {format: word, pattern: '^[^-]', description: The name of the package or library}
  also: &also {<<: *package, type: list, description: Further packages}
  npm: &npm {parameter: {manager: npm}}
  node: &node {parameter: {manager: [npm, pnpm, yarn, bun]}}
  pnpm: &pnpm {parameter: {manager: pnpm}}
  yarn: &yarn {parameter: {manager: yarn}}
  bun: &bun {parameter: {manager: bun}}
  uv: &uv {parameter: {manager: uv}}
  poetry: &poetry {parameter: {manager: poetry}}
  pip: &pip {parameter: {manager: pip}}
  cargo: &cargo {parameter: {manager: cargo}}
  go: &go {parameter: {manager: go}}
  make-build: &make-build
    any:
      - matches: {Makefile: &build-target '(?m)^([\w.-]+ +)*build( +[\w.-]+)* *:(?!=)|^% *:'}
      - matches: {GNUmakefile: *build-target}
      - matches: {makefile: *build-target}
  make-deps: &make-deps
    any:
      - matches: {Makefile: &deps-target '(?m)^([\w.-]+ +)*deps( +[\w.-]+)* *:(?!=)'}
      - matches: {GNUmakefile: *deps-target}
      - matches: {makefile: *deps-target}

capabilities:
  project.build:
    <<: *dependencies
    description: Build the project
    effect: write
    parameters:
      release: {type: boolean, flag: --release, description: "Optimised, for release"}
    hint: It knows Python packages, Cargo, Go, Make, and a `build` script in package.json.
    scripts:
      - {run: "{{PythonManager}} build", when: {project: [uv, poetry]}}
      - {run: "{{NodeManager}} run build", when: &build-script {matches: {package.json: '"build"\s*:'}}}
      - {run: "{{NodeManager}} run build", when: {<<: *build-script, parameter: release}}
      - {run: "cargo build {{release}}", when: {project: rust}}
      - {run: go build ./..., when: {project: go}}
      - {run: "make --eval=.PHONY:build build", when: {<<: *make-build, file: build}}  # a folder of the target's name would make it seem done
      - {run: make build, when: *make-build}
      - run: "{{Python}} -EP -m uv build"
        when: {project: pip, any: [{file: setup.py}, {contains: {pyproject.toml: "[build-system]"}}]}
      - {run: make, when: {project: make}}
    examples: [build the project, build, compile the code, 编译项目]

  project.install:
    <<: *dependencies
    description: Install the project's dependencies
    effect: write
    parameters:
      manager: *manager
      frozen: {type: boolean, flag: --frozen-lockfile, description: Exactly as the lock file has them}
      production: {type: boolean, flag: --production, description: Without the development dependencies}
    scripts:
      - {run: uv sync --inexact, when: *uv}
      - {run: uv sync --inexact --locked, when: {parameter: {manager: uv, frozen: true}}}
      - {run: uv sync --inexact --no-dev, when: {parameter: {manager: uv, production: true}}}
      - {run: poetry install, when: *poetry}
      - {run: poetry install, when: {parameter: {manager: poetry, frozen: true}}}
      - {run: poetry install --only main, when: {parameter: {manager: poetry, production: true}}}
      - {run: "{{Python}} -EP -m router.tools.pip install {{production}}", when: *pip}
      - {run: npm ci --omit=dev, when: {parameter: {manager: npm, frozen: true, production: true}}}
      - {run: npm ci, when: {parameter: {manager: npm, frozen: true}}}
      - {run: npm install --omit=dev, when: {parameter: {manager: npm, production: true}}}
      - {run: "{{manager}} install {{frozen}} {{production}}", when: *node}
      - {run: cargo fetch, when: *cargo}
      - {run: cargo fetch --locked, when: {parameter: {manager: cargo, frozen: true}}}
      - {run: go mod download, when: *go}
      - {run: "make --eval=.PHONY:deps deps", when: {<<: *make-deps, file: deps}}
      - {run: make deps, when: *make-deps}  # `make install` is for the program itself
    examples: [install the dependencies, install deps, get the packages this project needs, 安装依赖]

  project.add_dependency:
    <<: *dependencies
    description: Add a dependency to the project
    effect: write
    parameters:
      package: {<<: *package, required: true}
      also: *also
      version: {format: word, pattern: '^[^-]', description: The version to add}
      dev: {type: boolean, flag: --dev, description: As a development dependency}
      manager: *manager
    scripts:
      - {run: "{{manager}} add {{dev}} {{package}} {{also}}", when: {parameter: {manager: [uv, poetry, yarn, bun, cargo]}}}
      - {run: "{{manager}} add {{dev}} {{package}}=={{version}} {{also}}", when: {parameter: {manager: [uv, poetry]}}}
      - {run: "{{manager}} add {{dev}} {{package}}@{{version}} {{also}}", when: {parameter: {manager: [yarn, bun, cargo]}}}
      - {run: "{{Python}} -EP -m router.tools.pip add {{dev}} -- {{package}} {{also}}", when: *pip}
      - {run: "{{Python}} -EP -m router.tools.pip add {{dev}} -- {{package}}=={{version}} {{also}}", when: *pip}
      - {run: "npm install {{package}} {{also}}", when: *npm}
      - {run: "npm install {{package}}@{{version}} {{also}}", when: *npm}
      - {run: "npm install --save-dev {{package}} {{also}}", when: &npm-dev {parameter: {manager: npm, dev: true}}}
      - {run: "npm install --save-dev {{package}}@{{version}} {{also}}", when: *npm-dev}
      - {run: "pnpm add {{package}} {{also}}", when: *pnpm}
      - {run: "pnpm add {{package}}@{{version}} {{also}}", when: *pnpm}
      - {run: "pnpm add -D {{package}} {{also}}", when: &pnpm-dev {parameter: {manager: pnpm, dev: true}}}
      - {run: "pnpm add -D {{package}}@{{version}} {{also}}", when: *pnpm-dev}
      - {run: "go get {{package}} {{also}}", when: *go}
      - {run: "go get {{package}}@{{version}} {{also}}", when: *go}
    examples: ["add {{package}} as a dependency", "install {{package}}", "add the {{package}} package", "添加依赖 {{package}}"]

  project.remove_dependency:
    <<: *dependencies
    description: Remove a dependency from the project
    effect: write
    parameters:
      package: {<<: *package, required: true}
      also: *also
      dev: {type: boolean, flag: --dev, description: From the development dependencies}
      manager: *manager
    scripts:
      - {run: "{{manager}} remove {{dev}} {{package}} {{also}}", when: {parameter: {manager: [uv, poetry, cargo]}}}
      - {run: "{{Python}} -EP -m router.tools.pip remove {{dev}} -- {{package}} {{also}}", when: *pip}
      - {run: "npm uninstall {{package}} {{also}}", when: *npm}
      - {run: "npm uninstall {{package}} {{also}}", when: *npm-dev}
      - {run: "{{manager}} remove {{package}} {{also}}", when: *node}
      - {run: "{{manager}} remove {{package}} {{also}}", when: {parameter: {manager: [pnpm, yarn, bun], dev: true}}}
      - {run: "go get {{package}}@none {{also}}@none", when: *go}
    examples: ["remove the dependency {{package}}", "uninstall the {{package}} package", "drop {{package}} from the project's dependencies", "移除依赖 {{package}}"]

  project.upgrade:
    <<: *dependencies
    description: Upgrade one of the project's dependencies, or all of them
    effect: write
    parameters:
      package: *package
      also: *also
      latest: {type: boolean, flag: --latest, description: "To the newest release, even a new major version"}
      manager: *manager
    scripts:
      - {run: "uv sync --inexact --upgrade-package={{package}} --upgrade-package={{also}}", when: {parameter: {manager: uv, package: "*"}}}
      - run: uv sync --inexact --upgrade-package={{package}} --upgrade-package={{also}}
        when: {parameter: {manager: uv, package: "*", latest: true}}
      - {run: uv sync --inexact --upgrade, when: *uv}
      - {run: uv sync --inexact --upgrade, when: {parameter: {manager: uv, latest: true}}}
      - {run: "{{Python}} -EP -m router.tools.pip upgrade {{latest}} -- {{package}} {{also}}", when: *pip}
      - {run: "{{manager}} update {{package}} {{also}}", when: {parameter: {manager: [npm, poetry, cargo]}}}
      - {run: "npm install {{package}}@latest {{also}}@latest", when: {parameter: {manager: npm, package: "*", latest: true}}}
      - {run: "poetry add {{package}}@latest {{also}}@latest", when: {parameter: {manager: poetry, package: "*", latest: true}}}
      - {run: "{{manager}} update {{latest}} {{package}} {{also}}", when: {parameter: {manager: [pnpm, bun]}}}
      - {run: "yarn up {{package}} {{also}}", when: {parameter: {manager: yarn, package: "*"}, file: .yarnrc.yml}}
      - {run: "yarn upgrade {{latest}} {{package}} {{also}}", when: *yarn}
      - {run: "go get {{package}}@latest {{also}}@latest", when: {parameter: {manager: go, package: "*"}}}
      - {run: "go get {{package}}@latest {{also}}@latest", when: {parameter: {manager: go, package: "*", latest: true}}}
      - {run: go get -u ./..., when: *go}
    examples: [upgrade the dependencies, "update the {{package}} package", "bump the {{package}} dependency", 升级依赖]

  project.outdated:
    <<: *dependencies
    description: List the dependencies that have newer versions
    effect: safe
    parameters:
      manager: *manager
    scripts:
      - {run: "uv tree {{Frozen}} --outdated --depth=1", when: *uv}
      - {run: poetry show --outdated, when: *poetry}
      - {run: "{{Python}} -EP -m router.tools.pip outdated", when: *pip}
      - {run: "{{manager}} outdated", when: *node}
      - {run: cargo update --dry-run --verbose, when: *cargo}
      - {run: go list -m -u all, when: *go}
    examples: [list outdated dependencies, outdated, which packages are out of date, 哪些依赖过时了]

  project.dependencies:
    <<: *dependencies
    description: List the project's dependencies, or show the installed version of one
    effect: safe
    parameters:
      package: *package
      tree: {type: boolean, flag: --tree, description: "As a tree, with what each depends on"}
      manager: *manager
    scripts:
      - {run: "uv tree {{Frozen}} --depth=1 --package={{package}}", when: *uv}
      - {run: "uv tree {{Frozen}} --package={{package}}", when: {parameter: {manager: uv, tree: true}}}
      - {run: "poetry show {{tree}} {{package}}", when: *poetry}
      - {run: "{{Python}} -EP -m router.tools.pip list {{tree}} -- {{package}}", when: *pip}
      - {run: "{{manager}} ls {{package}}", when: {parameter: {manager: [npm, pnpm]}}}
      - {run: "npm ls --all {{package}}", when: {parameter: {manager: npm, tree: true}}}
      - {run: "pnpm ls --depth=Infinity {{package}}", when: {parameter: {manager: pnpm, tree: true}}}
      - {run: "yarn list --depth=0 --pattern={{package}}", when: *yarn}
      - {run: "yarn list --pattern={{package}}", when: {parameter: {manager: yarn, tree: true}}}
      - {run: bun pm ls, when: *bun}
      - {run: bun pm ls --all, when: {parameter: {manager: bun, tree: true}}}
      - {run: "bun why {{package}}", when: *bun}
      - {run: "cargo tree {{Locked}} --depth=1 --package={{package}}", when: *cargo}
      - {run: "cargo tree {{Locked}} --package={{package}}", when: {parameter: {manager: cargo, tree: true}}}
      - {run: go list -m all, when: *go}
      - {run: "go list -m {{package}}", when: *go}
      - {run: go mod graph, when: {parameter: {manager: go, tree: true}}}
    examples: [list the project's dependencies, which packages does this project use, "which version of {{package}} do we depend on", 列出项目的依赖]

  project.why:
    <<: *dependencies
    description: Show which dependencies bring a package into the project
    effect: safe
    parameters:
      package: {<<: *package, required: true}
      manager: *manager
    scripts:
      - {run: "uv tree {{Frozen}} --invert --package={{package}}", when: *uv}
      - {run: "poetry show {{package}}", when: *poetry}
      - {run: "{{Python}} -EP -m router.tools.pip why -- {{package}}", when: *pip}
      - {run: "{{manager}} why {{package}}", when: *node}
      - {run: "cargo tree {{Locked}} --invert {{package}}", when: *cargo}
      - {run: "go mod why -m {{package}}", when: *go}
    examples: ["why is {{package}} installed", "what depends on {{package}}", "which dependency pulls in {{package}}", "是谁依赖了 {{package}}"]

  project.audit:
    <<: *dependencies
    description: Check the dependencies for known vulnerabilities
    effect: safe
    parameters:
      manager: *manager
    hint: Python needs pip-audit, Cargo needs cargo-audit, and Go needs govulncheck.
    scripts:
      - {run: "{{manager}} audit", when: *node}
      - {run: "uv run {{Frozen}} --with=pip-audit pip-audit", when: *uv}
      - {run: poetry run pip-audit, when: *poetry}
      - {run: pip-audit --requirement requirements.txt, when: {<<: *pip, file: requirements.txt}}
      - {run: pip-audit ., when: *pip}
      - {run: cargo audit, when: {<<: *cargo, program: cargo-audit}}
      - {run: govulncheck ./..., when: *go}
    examples: [audit the dependencies, do our packages have known vulnerabilities, security audit, 检查依赖的安全漏洞]

  project.audit_fix:
    <<: *dependencies
    description: Upgrade the dependencies that have known vulnerabilities
    effect: write
    parameters:
      force: {type: boolean, flag: --force, description: Even with breaking changes}
      manager: *manager
    hint: Only npm, pnpm and pip-audit can do this. Audit the dependencies, then upgrade those that it names.
    scripts:
      - {run: "npm audit fix {{force}}", when: *npm}
      - {run: pnpm audit --fix, when: *pnpm}
      - {run: pip-audit --fix --requirement requirements.txt, when: {<<: *pip, file: requirements.txt}}
    examples: [fix the vulnerable dependencies, audit fix, patch the packages with security advisories, 修复依赖的安全漏洞]

  project.lock:
    <<: *dependencies
    description: Write or refresh the lock file, installing nothing
    effect: write
    parameters:
      manager: *manager
    scripts:
      - {run: "{{manager}} lock", when: {parameter: {manager: [uv, poetry]}}}
      - {run: npm install --package-lock-only, when: *npm}
      - {run: "{{manager}} install --lockfile-only", when: {parameter: {manager: [pnpm, bun]}}}
      - {run: cargo update --workspace, when: *cargo}
    examples: [update the lock file, lock the dependencies, regenerate the lockfile, 更新锁文件]

  project.version:
    <<: *dependencies
    description: Show the project's own version number
    effect: safe
    runs_project_code: false
    hint: It reads pyproject.toml, package.json and Cargo.toml.
    scripts:
      - run: "{{Python}} -EP -m router.tools.manifest version"
        when: {project: [python, node, rust]}
    examples: [show the project's version, what version is this package at, current version of our app, 项目当前的版本号]

  project.bump_version:
    <<: *dependencies
    description: Raise or set the project's own version number, without a commit or a tag
    effect: write
    parameters:
      part: {choices: [patch, minor, major], default: patch, description: Which part to raise}
      version: {format: word, pattern: '^v?\d', description: The exact new version}
      manager: *manager
    hint: It knows pyproject.toml and package.json. Cargo needs cargo-edit.
    undo:
      paths: ["{{ProjectRoot}}/pyproject.toml", "{{ProjectRoot}}/package.json", "{{ProjectRoot}}/package-lock.json", "{{ProjectRoot}}/Cargo.toml", "{{ProjectRoot}}/Cargo.lock"]
    scripts:
      - {run: "uv version --frozen --bump {{part}}", when: *uv}
      - {run: "uv version --frozen {{version}}", when: *uv}
      - {run: "poetry version {{part}}", when: *poetry}
      - {run: "poetry version {{version}}", when: *poetry}
      - {run: "{{Python}} -EP -m uv version --frozen --bump {{part}}", when: *pip}
      - {run: "{{Python}} -EP -m uv version --frozen {{version}}", when: *pip}
      - {run: "npm version {{part}} --no-git-tag-version", when: *node}
      - {run: "npm version {{version}} --no-git-tag-version", when: *node}
      - {run: "cargo set-version --bump {{part}}", when: &cargo-edit {<<: *cargo, program: cargo-set-version}}
      - {run: "cargo set-version {{version}}", when: *cargo-edit}
    examples: [bump the version, "bump the {{part}} version", "set the project's version to {{version}}", 升级项目版本号]

  project.scripts:
    <<: *dependencies
    description: List the scripts that package.json or pyproject.toml defines
    effect: safe
    runs_project_code: false
    hint: It reads package.json and pyproject.toml.
    scripts:
      - run: "{{Python}} -EP -m router.tools.manifest scripts"
        when: {project: [python, node]}
    examples: [list the project's scripts, which npm scripts are there, what scripts can I run here, 项目里有哪些脚本]

  project.create:
    description: Start a new Python, Node, Rust or Go project
    effect: write
    priority: medium
    parameters:
      kind:
        required: true
        description: The language of the project
        choices:
          python: [py, python3, uv, poetry]
          node: [nodejs, node.js, javascript, js, typescript, ts, npm]
          rust: [cargo, crate]
          go: [golang]
      name: {format: word, pattern: '^\w[\w.-]*$', required: true, description: The name of the new project}
      library: {type: boolean, flag: --lib, description: "A library, not a program"}
    hint: Install the language's own tools first.
    rules: [name-is-free]
    undo: {paths: "{{name}}", copy: false}
    scripts:
      - {run: "{{Python}} -EP -m uv init --no-workspace {{library}} {{name}}", when: {parameter: {kind: python}}}
      - shell: mkdir -- "$ROUTER_ARG_NAME" && cd "./$ROUTER_ARG_NAME" && npm init --yes
        when: {parameter: {kind: node}, program: npm}
      - {run: "cargo new {{library}} {{name}}", when: {parameter: {kind: rust}}}
      - shell: >-
          mkdir -- "$ROUTER_ARG_NAME" && cd "./$ROUTER_ARG_NAME" && go mod init "$ROUTER_ARG_NAME"
          && printf 'package main\n\nfunc main() {}\n' > main.go
        when: {parameter: {kind: go}, program: go}
    examples: ["create a {{kind}} project called {{name}}", "new {{kind}} project {{name}}", "scaffold {{name}} in {{kind}}", "新建 {{kind}} 项目 {{name}}"]
