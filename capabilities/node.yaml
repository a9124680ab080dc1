# What is particular to npm and pnpm. The ids `npm.*` are a project's own scripts.
x-npm: &npm
  when: {program: [npm, pnpm]}
  hint: Install Node.js, which comes with npm.
x-package: &package {format: word, required: true, description: The package}
x-manager: &manager {choices: [npm, pnpm], description: The package manager}
x-pnpm: &pnpm {any: [{parameter: {manager: pnpm}}, {project: pnpm, not: {parameter: manager}}]}
x-not-pnpm: &not-pnpm {not: {parameter: {manager: pnpm}}}

capabilities:
  node.view:
    <<: *npm
    description: Look up a package in the npm registry, such as its latest version
    examples: ["look up {{package}} on npm", "npm view {{package}}", "tell me about the npm package {{package}}", "查看 npm 包 {{package}}"]
    effect: safe
    as_tool: confirm
    parameters:
      package: *package
      field: {choices: [version, versions, license, dependencies, peerDependencies, homepage], description: The one thing to show}
    scripts:
      # Away from the project, whose .npmrc could send a token elsewhere.
      - {run: "npm view {{package}} {{field}}", cwd: "{{Home}}"}
      - {run: "pnpm view {{package}} {{field}}", cwd: "{{Home}}"}

  node.install_global:
    <<: *npm
    description: Install an npm package globally
    examples: ["install {{packages}} globally", "npm install -g {{packages}}", "add {{packages}} as a global node tool", "全局安装 {{packages}}"]
    parameters: &global
      packages: {<<: *package, type: "list[string]", description: The packages}
      manager: {<<: *manager, default: npm}
    scripts:
      - {run: "pnpm add -g {{packages}}", when: {parameter: {manager: pnpm}}}
      - {run: "npm install -g {{packages}}", when: *not-pnpm}

  node.remove_global:
    <<: *npm
    description: Uninstall a global npm package
    examples: ["uninstall the global package {{packages}}", "npm uninstall -g {{packages}}", "remove {{packages}} globally", "卸载全局包 {{packages}}"]
    parameters: *global
    scripts:
      - "{{manager}} remove -g {{packages}}"

  node.list_global:
    <<: *npm
    description: List the globally installed npm packages
    examples: [list global npm packages, npm ls -g, which node tools are installed globally, 列出全局 npm 包]
    effect: safe
    parameters: {manager: {<<: *manager, default: npm}}
    scripts:
      - {run: "{{manager}} list -g --depth=0", cwd: "{{Home}}"}

  node.publish:
    <<: *npm
    description: Publish this package to the npm registry
    examples: [publish to npm, npm publish, release this package on npm, 发布到 npm]
    effect: destructive
    in_project: true
    runs_project_code: true
    parameters:
      tag: {format: word, flag: --tag, description: The dist-tag}
      public: {type: boolean, flag: --access public, description: For everyone}
      dry_run: {type: boolean, flag: --dry-run, description: Only show what it would do}
      manager: *manager
    preview: npm pkg get name version
    scripts:
      - {run: "pnpm publish {{tag}} {{public}} {{dry_run}}", when: *pnpm}
      - {run: "npm publish {{tag}} {{public}} {{dry_run}}", when: *not-pnpm}

  node.clean_cache:
    <<: *npm
    description: Empty npm's cache, or prune pnpm's store
    examples: [clear the npm cache, npm cache clean, purge the cached node packages, 清理 npm 缓存]
    parameters: {manager: *manager}
    scripts:
      - {run: pnpm store prune, when: *pnpm}
      - {run: npm cache clean --force, when: *not-pnpm}
