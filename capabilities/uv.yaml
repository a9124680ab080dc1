x-uv: &uv
  when: {program: uv}
  hint: Install uv, the Python package manager.
x-version: &version {format: word, required: true, description: The Python version}

rules:
  venv-is-new:
    check: test ! -e {{path}}
    message: Something is at that path already. Remove it first, or name another.

capabilities:
  uv.venv:
    description: Create a Python virtual environment
    examples: [create a virtual environment, uv venv, "make a venv with python {{version}}", 创建虚拟环境]
    when: {program: [uv, python3]}
    hint: Install uv or Python.
    parameters:
      path: {type: path, default: .venv, description: Its folder}
      version: {<<: *version, required: false, flag: --python}
    rules: [venv-is-new]
    scripts:
      - uv venv {{version}} {{path}}
      - python3 -m venv {{path}}

  uv.run:
    <<: *uv
    description: Run a Python script in the project's environment with uv
    examples: ["run {{script}} with uv", "uv run {{script}}", "execute {{script}} in the uv environment", "用 uv 运行 {{script}}"]
    runs_project_code: true
    as_tool: confirm
    parameters:
      script: {format: word, required: true, description: The script or command}
      packages: {type: "list[string]", format: word, flag: --with, description: More packages for this once}
      version: {<<: *version, required: false, flag: --python}
    scripts:
      - uv run {{packages}} {{version}} {{script}}

  uv.export:
    <<: *uv
    description: Write the locked Python dependencies to a new requirements file
    examples: [export the dependencies to a requirements file, uv export, "write the locked requirements to {{destination}}", 导出 requirements 文件]
    runs_project_code: true
    parameters:
      destination: {type: path, output: true, default: requirements.txt, description: The new file}
      no_dev: {type: boolean, flag: --no-dev, description: Without development dependencies}
      no_hashes: {type: boolean, flag: --no-hashes, description: Without hashes}
    rules: [output-is-new]
    undo: {paths: "{{destination}}"}
    scripts:
      - uv export {{no_dev}} {{no_hashes}} -o {{destination}}

  uv.pythons:
    <<: *uv
    description: List the Python versions that uv has or can install
    examples: [list python versions, uv python list, which pythons can uv use, 列出可用的 Python 版本]
    effect: safe
    parameters:
      installed: {type: boolean, flag: --only-installed, description: Only those that are installed}
    scripts:
      - {run: "uv python list {{installed}}", cwd: "{{Home}}"}

  uv.install_python:
    <<: *uv
    description: Install a version of Python with uv
    examples: ["install python {{version}}", "uv python install {{version}}", "get python {{version}} through uv", "安装 Python {{version}}"]
    parameters: {version: *version}
    scripts:
      - uv python install {{version}}

  uv.pin_python:
    <<: *uv
    description: Pin the project's Python version
    examples: ["pin python to {{version}}", "uv python pin {{version}}", "make this project use python {{version}}", "把 Python 固定为 {{version}}"]
    parameters: {version: *version}
    scripts:
      - uv python pin {{version}}

  uv.install_tool:
    <<: *uv
    description: Install a Python command-line tool for all projects with uv
    examples: ["install {{package}} as a uv tool", "uv tool install {{package}}", "install the python tool {{package}} for all projects", "用 uv 安装工具 {{package}}"]
    parameters:
      package: {format: word, required: true, description: The package}
    scripts:
      - uv tool install {{package}}

  uv.clean_cache:
    <<: *uv
    description: Empty uv's cache
    examples: [clear the uv cache, uv cache clean, free the space of uv's downloads, 清理 uv 缓存]
    scripts:
      - uv cache clean
