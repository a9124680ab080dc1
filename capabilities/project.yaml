# Each command goes to the project's own tool: the first route that fits the project, and is installed.
rules:
  name-is-free:
    when: {parameter: name}
    check: test ! -e {{name}}
    message: Something here has that name already. Choose another.

capabilities:
  project.build:
    description: Build the project
    effect: write
    priority: medium
    in_project: true
    runs_project_code: true
    hint: It knows Python packages, Cargo, Go, Make, and a `build` script in package.json.
    scripts:
      - {run: poetry build, when: {project: poetry}}
      - {run: uv build, when: {project: uv}}
      - run: pnpm run build
        when: &build-script {project: pnpm, matches: {package.json: '"build"\s*:'}}
      - {run: yarn run build, when: {<<: *build-script, project: yarn}}
      - {run: npm run build, when: {<<: *build-script, project: npm}}
      - {run: cargo build, when: {project: rust}}
      - {run: go build ./..., when: {project: go}}
      - {run: make build, when: {matches: {Makefile: '(?m)^build *:'}}}
      - run: "{{Python}} -EP -m uv build"
        when: {project: pip, any: [{file: setup.py}, {contains: {pyproject.toml: "[build-system]"}}]}
      - {run: make, when: {project: make}}
    examples:
      - build
      - compile
      - rebuild
      - make
      - make all
      - npm run build
      - cargo build
      - go build ./...
      - yarn build
      - pnpm build
      - uv build
      - python -m build
      - mvn compile
      - ./gradlew assemble
      - cmake --build .
      - dotnet build
      - vite build
      - ninja
      - bazel build //...
      - build the project
      - compile the code
      - does it build?
      - will this thing compile?
      - kick off a build
      - bundle the app
      - produce the binary
      - generate the build artifacts
      - I need a fresh build
      - recompile the sources
      - transpile the source into its output
      - run the build script
      - compile and link the program
      - make the executable
      - assemble the application
      - trigger a local build
      - translate the project's sources into runnable artifacts
      - can you build it for me
      - get this compiled
      - create the dist bundle
      - build the wheel
      - run the compiler
      - run webpack
      - crank out a build
      - invoke the build system
      - see whether the build succeeds
      - let's build the crate
      - turn the source into a binary
      - start compilation
      - I want the app built
      - execute the default build target
      - build it
      - run the build
      - build the app
      - compile the project in the current directory
      - build the package and its dependencies
      - compile the current package
      - build the default target
      - build a source distribution and a wheel
      - do a build
      - kick off a full build
      - start the build
      - 构建
      - 编译项目
      - 帮我 build 一下
      - 重新编译
      - 能编译通过吗
      - 生成可执行文件
      - 运行构建脚本
      - 把工程构建出来
      - 打个构建产物
      - 编一下这份代码
      - 构建一下
      - 打包项目
      - 编译代码
      - 重新 build
    counter_examples:
      - build a docker image
      - build a house
      - publish the package
    tests:
      - compile this project for me
      - get a fresh build of this going
      - {say: 'did the build finish?', match: false}

  project.install:
    description: Install the project's dependencies
    effect: write
    priority: medium
    in_project: true
    runs_project_code: true
    hint: &managers It knows uv, Poetry, pip, npm, pnpm, yarn, Cargo and Go. Install the one that this project uses.
    scripts:
      - {run: uv sync --inexact, when: {project: uv}}
      - {run: poetry install, when: {project: poetry}}
      - {run: "{{Python}} -EP -m router.tools.pip install", when: &pip {project: pip, not: {file: [Pipfile, pdm.lock]}}}
      - {run: pnpm install, when: {project: pnpm}}
      - {run: yarn install, when: {project: yarn}}
      - {run: npm install, when: &npm {project: npm, not: {file: bun.lock*}}}
      - {run: cargo fetch, when: {project: rust}}
      - {run: go mod download, when: {project: go}}
      - {run: make deps, when: {matches: {Makefile: '(?m)^deps *:'}}}  # `make install` is for the program itself
    examples:
      - install
      - install deps
      - npm install
      - npm i
      - npm ci
      - yarn install
      - pnpm install
      - bun install
      - pip install -r requirements.txt
      - uv sync
      - poetry install
      - pipenv install
      - go mod download
      - cargo fetch
      - bundle install
      - composer install
      - dotnet restore
      - install the project's dependencies
      - install all the requirements
      - get the packages this repo needs
      - fetch all the deps
      - pull down the required libraries
      - restore packages from the lockfile
      - sync the environment with the lock file
      - node_modules is missing, install everything
      - populate node_modules
      - I just cloned this and need its dependencies
      - set up the dependencies
      - bootstrap the project's packages
      - download the modules listed in the manifest
      - resolve and install all declared dependencies
      - can you install whatever package.json lists
      - grab the reqs
      - reinstall the dependencies
      - install the missing deps
      - get the prerequisites installed
      - hydrate the venv with the project's requirements
      - I need all the third-party libs installed
      - run the package manager's install step
      - install from pyproject.toml
      - make sure every dependency is present
      - bring in the crates the project already declares
      - deps install
      - put the required packages in place
      - install the locked versions
      - provision the project's dependencies locally
      - the packages aren't installed yet, take care of it
      - load up all the libraries it depends on
      - satisfy the requirements file
      - could you get the existing deps onto this machine?
      - install dependencies
      - install the dependencies
      - install the packages
      - install all dependencies listed in the manifest
      - download and install the packages a project needs
      - install packages from a requirements file
      - install the project's dependencies from the lock file
      - 安装依赖
      - 装一下项目依赖
      - 把所有依赖包装好
      - 按锁文件同步依赖
      - 下载项目需要的库
      - 刚克隆下来，先把依赖装上
      - 重新安装全部依赖
      - 根据 requirements.txt 装包
      - 拉取依赖
      - 补齐缺失的依赖项
      - 装一下依赖
      - 把依赖都装上
      - 安装项目需要的包
    counter_examples:
      - install a program with the system's package manager
      - upgrade all dependencies
    tests:
      - install everything this project depends on
      - get the project's dependencies installed
      - {say: where is python installed, match: false}

  project.add_dependency:
    description: Add a dependency to the project
    effect: write
    priority: medium
    parameters:
      package: {format: word, pattern: '^[^-]', required: true, description: The name of the package or library to add}
    in_project: true
    runs_project_code: true
    hint: *managers
    scripts:
      - {run: "uv add {{package}}", when: {project: uv}}
      - {run: "poetry add {{package}}", when: {project: poetry}}
      - {run: "{{Python}} -EP -m router.tools.pip add -- {{package}}", when: *pip}
      - {run: "pnpm add {{package}}", when: {project: pnpm}}
      - {run: "yarn add {{package}}", when: {project: yarn}}
      - {run: "npm install {{package}}", when: *npm}
      - {run: "cargo add {{package}}", when: {project: rust}}
      - {run: "go get {{package}}", when: {project: go}}
    examples:
      - add {{package}} as a dependency
      - npm install {{package}}
      - npm i {{package}}
      - yarn add {{package}}
      - pnpm add {{package}}
      - bun add {{package}}
      - pip install {{package}}
      - uv add {{package}}
      - poetry add {{package}}
      - cargo add {{package}}
      - go get {{package}}
      - bundle add {{package}}
      - composer require {{package}}
      - dotnet add package {{package}}
      - npm install --save {{package}}
      - pipenv install {{package}}
      - install {{package}}
      - add dep {{package}}
      - new dependency {{package}}
      - depend on {{package}}
      - pull in the {{package}} library
      - bring {{package}} into the project as a dep
      - I need the {{package}} package
      - we want to start using the {{package}} lib
      - put {{package}} in package.json
      - add the {{package}} crate
      - include {{package}} in the requirements
      - declare {{package}} as a project requirement
      - "{{package}} should be one of our dependencies"
      - can you install the {{package}} module for this project?
      - grab {{package}} from npm
      - register {{package}} in the dependency manifest
      - record {{package}} as a dependency and install it
      - make this project depend on {{package}}
      - throw {{package}} into the deps
      - require the {{package}} package
      - introduce {{package}} as a third-party library
      - add {{package}} to pyproject.toml
      - append {{package}} to the dependency list
      - "{{package}} is missing from our deps, add it"
      - let's take a dependency on {{package}}
      - add the {{package}} gem
      - list {{package}} in Cargo.toml as a new dependency
      - install and save {{package}}
      - "one more library please: {{package}}"
      - I'd like {{package}} added to go.mod
      - adopt the {{package}} framework as a dependency
      - add {{package}}
      - add the {{package}} package
      - add {{package}} to the project
      - add a dependency to the current project
      - install a package and add it to the dependencies
      - add a new package to the project
      - download the latest version of a package and record it as a dependency
      - install a specific package
      - add {{package}} to the dependencies
      - install the {{package}} package
      - 添加依赖 {{package}}
      - 安装 {{package}}
      - 给项目加上 {{package}} 这个库
      - 引入 {{package}} 包
      - 把 {{package}} 加到依赖里
      - 我需要用 {{package}}，帮我装一下
      - 新增第三方库 {{package}}
      - 将 {{package}} 写入项目依赖清单
      - 装个 {{package}} 模块
      - 让项目依赖 {{package}}
      - 装个 {{package}}
      - 安装 {{package}} 这个库
    counter_examples:
      - install python
      - install a web browser
      - install the updates
      - remove a dependency
      - uninstall a library
      - install a tool globally
      - upgrade a package to its latest version
      - add an event to my calendar
    tests:
      - {say: add httpx as a dependency, parameters: {package: httpx}}
      - {say: add the lodash package to this project, parameters: {package: lodash}}
      - {say: which dependencies are outdated, match: false}

  project.outdated:
    description: List the dependencies that have newer versions
    effect: safe
    priority: medium
    in_project: true
    runs_project_code: true
    hint: *managers
    scripts:
      - {run: uv tree --outdated --depth=1, when: {project: uv}}
      - {run: poetry show --outdated, when: {project: poetry}}
      - {run: "{{Python}} -EP -m router.tools.pip outdated", when: {project: pip}}
      - {run: pnpm outdated, when: {project: pnpm}}
      - {run: yarn outdated, when: {project: yarn}}
      - {run: npm outdated, when: {project: npm}}
      - {run: cargo update --dry-run --verbose, when: {project: rust}}
      - {run: go list -m -u all, when: {project: go}}
    examples:
      - outdated
      - outdated deps
      - stale dependencies
      - npm outdated
      - pip list --outdated
      - pip list -o
      - cargo outdated
      - yarn outdated
      - pnpm outdated
      - poetry show --outdated
      - go list -u -m all
      - bundle outdated
      - composer outdated
      - uv tree --outdated
      - ncu
      - npm-check-updates
      - which packages are out of date?
      - list the dependencies that have newer versions
      - are my deps up to date?
      - check for dependency updates
      - what can be upgraded
      - any new releases of the libraries we use?
      - show upgradable packages
      - which libs are behind
      - I need to know which requirements are old
      - compare installed package versions with the latest
      - report dependencies for which a more recent release is available
      - what needs a version bump among our deps
      - how far behind are our packages
      - are we on the latest version of everything we depend on
      - find the ancient dependencies
      - list available package upgrades without installing them
      - dependency freshness check
      - which crates have updates
      - show me the lagging modules
      - is anything in package.json outdated
      - what third-party libraries are due for an update
      - current versus newest dependency versions
      - old packages
      - tell me which deps have been superseded by newer releases
      - see if any pinned versions have fallen behind
      - can you check whether our libraries are current
      - pending dependency upgrades
      - which requirements could be bumped
      - identify obsolete package versions
      - do any of our dependencies need updating?
      - look for out-of-date node modules
      - just show what's updatable, don't upgrade
      - I want a list of aging dependencies
      - has the registry got newer versions of our packages
      - list outdated packages
      - show outdated dependencies
      - check for outdated packages
      - list installed packages that have newer versions available
      - what's out of date
      - 过期依赖
      - 哪些依赖过时了
      - 检查依赖有没有新版本
      - 列出可以升级的包
      - 项目用的库都是最新的吗
      - 看看哪些包版本落后了
      - 有哪些依赖需要更新
      - 对比当前依赖版本和最新版本
      - 只查看可更新的依赖，先不升级
      - 找出版本太旧的第三方库
      - 有没有包可以升级
      - 检查依赖的新版本
    counter_examples:
      - update all packages
      - list the installed packages
    tests:
      - which of my packages have newer releases
      - list stale dependencies
      - {say: install the dependencies, match: false}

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
    hint: Install the language's own tools first.
    rules: [name-is-free]
    scripts:
      - {run: "{{Python}} -EP -m uv init --no-workspace {{name}}", when: {parameter: {kind: python}}}
      - shell: mkdir -- "$ROUTER_ARG_NAME" && cd "./$ROUTER_ARG_NAME" && npm init --yes
        when: {parameter: {kind: node}, program: npm}
      - {run: "cargo new {{name}}", when: {parameter: {kind: rust}}}
      - shell: >-
          mkdir -- "$ROUTER_ARG_NAME" && cd "./$ROUTER_ARG_NAME" && go mod init "$ROUTER_ARG_NAME"
          && printf 'package main\n\nfunc main() {}\n' > main.go
        when: {parameter: {kind: go}, program: go}
    examples:
      - new {{kind}} project {{name}}
      - create a {{kind}} project called {{name}}
      - scaffold {{name}} in {{kind}}
      - bootstrap a {{kind}} app named {{name}}
      - start a fresh {{kind}} project, {{name}}
      - init {{kind}} project {{name}}
      - "{{kind}} new {{name}}"
      - "{{kind}} init {{name}}"
      - "{{kind}} mod init {{name}}"
      - initialize a {{kind}} package named {{name}}
      - generate a {{kind}} skeleton for {{name}}
      - spin up a new {{kind}} app {{name}}
      - set up {{name}} as a new {{kind}} project
      - make me a {{kind}} starter called {{name}}
      - I need a blank {{kind}} project named {{name}}
      - "{{name}}: a brand new {{kind}} project"
      - kickstart a {{kind}} codebase called {{name}}
      - "{{kind}} boilerplate for {{name}}"
      - stub out a {{kind}} application named {{name}}
      - begin a project {{name}} written in {{kind}}
      - can you create {{name}} from the {{kind}} template?
      - lay down the scaffolding for a {{kind}} project {{name}}
      - whip up a {{kind}} hello world project called {{name}}
      - start {{name}} from scratch using {{kind}}
      - create the initial layout and manifest of a {{kind}} project named {{name}}
      - I want to start a {{kind}} side project called {{name}}
      - greenfield {{kind}} project, name it {{name}}
      - new {{kind}} crate {{name}}
      - new {{kind}} module named {{name}}, as its own project
      - make an empty {{kind}} proj {{name}}
      - stand up a barebones {{kind}} app called {{name}}
      - let's begin a new {{kind}} program named {{name}}
      - using {{kind}}, set up a project titled {{name}}
      - "{{name}} should be a new {{kind}} app, create it"
      - give me a minimal {{kind}} project under the name {{name}}
      - instantiate the {{kind}} project template as {{name}}
      - get a {{kind}} project going and call it {{name}}
      - create-{{kind}}-app {{name}}
      - scaffold {{kind}} {{name}}
      - mkproject {{name}} {{kind}}
      - new project {{name}} --lang {{kind}}
      - kick off a new {{kind}} project by the name of {{name}}
      - establish a {{kind}} workspace called {{name}}
      - could you prepare a starter project {{name}} for {{kind}}
      - roll a fresh {{kind}} package, {{name}}
      - seed a new {{kind}} codebase as {{name}}
      - initialise {{name}} with the standard {{kind}} project structure
      - I'm starting {{name}}, set it up in {{kind}}
      - project name {{name}}, language {{kind}}, generate it
      - knock together a basic {{kind}} project named {{name}}
      - create a brand new project
      - start a new project in a directory with the given name
      - initialize a new package
      - create a new {{kind}} project
      - scaffold a new application from a template
      - make a new {{kind}} project named {{name}}
      - 新建 {{kind}} 项目 {{name}}
      - 创建一个叫 {{name}} 的 {{kind}} 工程
      - 初始化 {{kind}} 项目，名字是 {{name}}
      - 用 {{kind}} 搭个脚手架，叫 {{name}}
      - 帮我起一个 {{kind}} 新项目 {{name}}
      - 生成名为 {{name}} 的 {{kind}} 项目骨架
      - 我想从零开始一个 {{kind}} 应用，取名 {{name}}
      - 按 {{kind}} 模板建立 {{name}}
      - "{{name}} 用 {{kind}} 写，先把项目建好"
      - 开一个空的 {{kind}} 工程 {{name}}
      - 起一个 {{kind}} 工程，名字叫 {{name}}
      - 初始化一个名为 {{name}} 的 {{kind}} 项目
    tests:
      - {say: scaffold a rust project named ferris, parameters: {kind: rust, name: ferris}}
      - {say: new python project called ledger, parameters: {kind: python, name: ledger}}
      - {say: make a folder called ledger, match: false}
