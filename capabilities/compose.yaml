x-name: &name {format: word, pattern: '^\w[\w.-]*$', expects: 'a name alone, with no `/`, `=` or `*`'}
x-compose: &compose
  when: {program: docker}
  hint: Install Docker with its Compose plugin.
x-services: &services {<<: *name, type: "list[string]", description: Only these services}
x-file: &file {type: path, exists: file, flag: -f, description: The compose file}

capabilities:
  compose.up:
    <<: *compose
    description: Start the Docker Compose services
    examples: [start the compose stack, docker compose up, "bring up {{services}} with compose", 启动 compose 服务]
    runs_project_code: true
    parameters:
      services: *services
      detach: {type: boolean, default: true, flag: -d, description: In the background}
      build: {type: boolean, flag: --build, description: Build the images first}
      recreate: {type: boolean, flag: --force-recreate, description: Make new containers}
      profile: {format: word, flag: --profile, description: The profile to enable}
      file: *file
    scripts:
      - docker compose {{file}} {{profile}} up {{detach}} {{build}} {{recreate}} {{services}}

  compose.down:
    <<: *compose
    description: Stop and remove the Docker Compose containers, keeping their volumes
    examples: [take the compose stack down, docker compose down, tear down the compose services, 关闭 compose 服务]
    parameters:
      orphans: {type: boolean, flag: --remove-orphans, description: Also containers that the file no longer has}
      file: *file
    preview: docker compose {{file}} ps -a --services
    scripts:
      - docker compose {{file}} down {{orphans}}

  compose.wipe:
    <<: *compose
    description: Remove the Docker Compose containers together with their volumes and data
    examples: [take compose down and delete its volumes, docker compose down -v, wipe the compose stack with its data, 关闭 compose 并删除数据卷]
    effect: destructive
    parameters: {file: *file}
    preview: docker compose {{file}} config --volumes
    scripts:
      - docker compose {{file}} down -v

  compose.stop:
    <<: *compose
    description: Stop Docker Compose services without removing them
    examples: ["stop the compose service {{services}}", docker compose stop, halt the compose containers but keep them, 暂停 compose 服务]
    parameters: {services: *services, file: *file}
    scripts:
      - docker compose {{file}} stop {{services}}

  compose.restart:
    <<: *compose
    description: Restart Docker Compose services
    examples: [restart the compose stack, "docker compose restart {{services}}", "bounce {{services}} in compose", 重启 compose 服务]
    parameters: {services: *services, file: *file}
    scripts:
      - docker compose {{file}} restart {{services}}

  compose.ps:
    <<: *compose
    description: List the Docker Compose services and their state
    examples: [status of the compose services, docker compose ps, which compose services are up, compose 服务状态]
    effect: safe
    parameters:
      all: {type: boolean, flag: -a, description: Stopped ones too}
      file: *file
    scripts:
      - docker compose {{file}} ps {{all}}

  compose.logs:
    <<: *compose
    description: Show the logs of Docker Compose services
    examples: [show the compose logs, "docker compose logs {{services}}", "logs of the compose service {{services}}", 查看 compose 日志]
    effect: safe
    as_tool: confirm
    parameters:
      services: *services
      follow: {type: boolean, flag: -f, description: Keep printing new lines}
      lines: {type: integer, minimum: 0, flag: --tail, description: Only the last lines}
      last: {type: integer, format: duration, unit: minutes, flag: "--since {{last}}m", description: How far back to go}
      timestamps: {type: boolean, flag: -t, description: Show each line's time}
      text: {format: text, description: Only lines that contain this}
      file: *file
    scripts:
      - &logs docker compose {{file}} logs {{follow}} {{lines}} {{last}} {{timestamps}} {{services}}
      - {pipe: [*logs, "grep -iF --line-buffered -e {{text}}"], when: {parameter: text}}

  compose.build:
    <<: *compose
    description: Build the images of Docker Compose services
    examples: [build the compose images, "docker compose build {{services}}", "rebuild the compose service {{services}}", 构建 compose 镜像]
    runs_project_code: true
    parameters:
      services: *services
      no_cache: {type: boolean, flag: --no-cache, description: Build every layer anew}
      file: *file
    scripts:
      - docker compose {{file}} build {{no_cache}} {{services}}

  compose.pull:
    <<: *compose
    description: Download the newest images of Docker Compose services
    examples: [pull the compose images, docker compose pull, update the images of the compose stack, 拉取 compose 镜像]
    parameters: {services: *services, file: *file}
    scripts:
      - docker compose {{file}} pull {{services}}

  compose.exec:
    <<: *compose
    description: Open a shell, or run a command, in a Docker Compose service
    examples: ["open a shell in the compose service {{service}}", "docker compose exec {{service}} {{command}}", "run {{command}} in the {{service}} compose service", "进入 compose 服务 {{service}}"]
    as_tool: confirm
    parameters:
      service: {<<: *name, required: true, description: The service}
      command: {format: text, flag: -c, description: The command to run}
      shell: {choices: [sh, bash, zsh], default: sh, description: The shell}
      user: {format: word, flag: -u, description: The user to be}
      fresh: {type: boolean, default: false, flag: {true: run --rm, false: exec}, description: In a new container for this once}
      file: *file
    scripts:
      - docker compose {{file}} {{fresh}} {{user}} {{service}} {{shell}} {{command}}

  compose.config:
    <<: *compose
    description: Check the Docker Compose file, and print it with its variables filled in
    examples: [validate the compose file, docker compose config, show the resolved compose configuration, 检查 compose 配置]
    effect: safe
    as_tool: confirm
    parameters:
      services: {type: boolean, flag: --services, description: Only the services' names}
      file: *file
    scripts:
      - docker compose {{file}} config {{services}}
