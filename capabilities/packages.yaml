# The machine's own packages. A project's dependencies are in project.yaml.
x-packages: &packages
  when: {program: [apt, brew]}
  hint: It knows apt and Homebrew.
x-manager: &manager {choices: {apt: [apt-get], brew: [homebrew]}, description: The package manager}
# To apt, `name-` is an order to remove, and `~` and `?` start a search.
x-names: &names {type: "list[string]", format: word, required: true, pattern: '^[^~?!].*(?<!-)$', expects: a package's name, description: The packages}
x-name: &name {format: word, required: true, description: The package}
x-apt: &apt {program: apt, not: {parameter: {manager: brew}}}
x-sudo: &sudo {<<: *apt, superuser: false}
x-brew: &brew {program: brew, not: {parameter: {manager: apt}}}

capabilities:
  packages.install:
    <<: *packages
    description: Install a program on this machine with apt or Homebrew
    examples: ["install {{names}} on this machine", "{{manager}} install {{names}}", "install the system package {{names}}", "在系统里安装 {{names}}"]
    parameters:
      names: *names
      manager: *manager
      cask: {type: boolean, flag: --cask, description: A Mac application}
    scripts:
      - {run: "sudo apt install --no-remove -y {{names}}", when: *sudo}
      - {run: "apt install --no-remove -y {{names}}", when: *apt}
      - {run: "brew install {{cask}} {{names}}", when: *brew}

  packages.remove:
    <<: *packages
    description: Uninstall a program from this machine with apt or Homebrew
    examples: ["uninstall {{names}} from this machine", "{{manager}} remove {{names}}", "remove the system package {{names}}", "从系统卸载 {{names}}"]
    effect: destructive
    parameters:
      names: *names
      manager: *manager
      purge: {type: boolean, default: false, flag: {true: purge, false: remove}, description: With its configuration}
    preview: apt-get -s {{purge}} {{names}}
    scripts:
      - {run: "sudo apt {{purge}} -y {{names}}", when: *sudo}
      - {run: "apt {{purge}} -y {{names}}", when: *apt}
      - {run: "brew uninstall {{names}}", when: *brew}

  packages.refresh:
    <<: *packages
    description: Refresh the list of packages that apt or Homebrew can install
    examples: [refresh the package lists, "{{manager}} update", update the system's package index, 更新软件源]
    parameters: {manager: *manager}
    scripts:
      - {run: sudo apt update, when: *sudo}
      - {run: apt update, when: *apt}
      - {run: brew update, when: *brew}

  packages.upgrade:
    <<: *packages
    description: Upgrade the programs installed with apt or Homebrew
    examples: [upgrade the system packages, "{{manager}} upgrade", "upgrade {{names}} on this machine", 升级系统软件包]
    parameters: {names: {<<: *names, required: false, description: Only these packages}, manager: *manager}
    preview: apt list --upgradable {{names}}
    scripts:
      - {run: "sudo apt install --only-upgrade --no-remove -y {{names}}", when: {<<: *sudo, parameter: names}}
      - {run: "apt install --only-upgrade --no-remove -y {{names}}", when: {<<: *apt, parameter: names}}
      - {chain: [sudo apt update, sudo apt upgrade -y], when: *sudo}
      - {chain: [apt update, apt upgrade -y], when: *apt}
      - {run: "brew upgrade {{names}}", when: *brew}

  packages.clean:
    <<: *packages
    description: Remove the apt or Homebrew packages that nothing needs any more
    examples: [remove unused system packages, "{{manager}} autoremove", clean up orphaned packages on this machine, 清理没用的系统软件包]
    effect: destructive
    parameters: {manager: *manager}
    preview: apt-get -s autoremove
    scripts:
      - {run: sudo apt autoremove -y, when: *sudo}
      - {run: apt autoremove -y, when: *apt}
      - {chain: [brew autoremove, brew cleanup], when: *brew}

  packages.search:
    <<: *packages
    description: Search for a package that apt or Homebrew can install
    examples: ["search the system packages for {{name}}", "{{manager}} search {{name}}", "is there a package for {{name}}", "搜索软件包 {{name}}"]
    effect: safe
    parameters: {name: {format: text, required: true, description: What to look for}, manager: *manager}
    scripts:
      - {run: "apt search {{name}}", when: *apt}
      - {run: "brew search {{name}}", when: *brew}

  packages.list:
    <<: *packages
    description: List the packages installed with apt or Homebrew, or those that have upgrades
    examples: [list installed system packages, "{{manager}} list", what software is on this machine, 列出已安装的软件包]
    effect: safe
    parameters:
      outdated: {type: boolean, description: Only those that have upgrades}
      name: {<<: *name, required: false, description: Only this package}
      manager: *manager
    scripts:
      - {run: "apt list --upgradable {{name}}", when: {<<: *apt, parameter: {outdated: "true"}}}
      - {run: "brew outdated {{name}}", when: {<<: *brew, parameter: {outdated: "true"}}}
      - {run: "apt list --installed {{name}}", when: *apt}
      - {run: "brew list --versions {{name}}", when: *brew}

  packages.info:
    <<: *packages
    description: Show an apt or Homebrew package's description and version, or its files
    examples: ["describe the system package {{name}}", "{{manager}} info {{name}}", "what is the package {{name}} for", "查看软件包 {{name}} 的信息"]
    effect: safe
    parameters:
      name: *name
      files: {type: boolean, description: List the files that it installed}
      manager: *manager
    scripts:
      - {run: "dpkg -L {{name}}", when: {<<: *apt, parameter: {files: "true"}}}
      - {run: "brew list {{name}}", when: {<<: *brew, parameter: {files: "true"}}}
      - {run: "apt show {{name}}", when: *apt}
      - {run: "brew info {{name}}", when: *brew}

  packages.owner:
    description: Show which Debian package installed a file
    examples: ["which package owns {{file}}", "dpkg -S {{file}}", "what package provides {{file}}", "{{file}} 属于哪个软件包"]
    effect: safe
    when: {program: dpkg}
    hint: It needs Debian, Ubuntu or another system with dpkg.
    parameters:
      file: {format: word, required: true, description: The file's path or name}
    scripts:
      - dpkg -S {{file}}
