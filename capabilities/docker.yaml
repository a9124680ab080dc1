x-docker: &docker
  when: {program: docker}
  hint: Install Docker Engine or Docker Desktop.
x-name: &name {format: word, pattern: '^/?\w[\w.-]*$', expects: 'a name or id, with no `:`, `/` or `*`'}
x-reference: &reference
  format: word
  pattern: '^(?P<name>\w[\w.-]*(?::\d+(?=/))?(?:/[\w.-]+)*)(?::\w[\w.-]*)?(?:@\w+:\w+)?$'
  expects: "an image, such as nginx:1.27"
x-container: &container {<<: *name, required: true, description: The container's name or id}
x-containers: &containers {<<: *name, type: "list[string]", required: true, description: The containers' names or ids}
x-setting: &setting {format: word, pattern: '^[A-Za-z_][\w.-]*(?:=|$)', expects: NAME=value}
x-image: &image {<<: *reference, required: true, description: "The image, with its tag"}

rules:
  one-published-port:
    when: {parameter: container_port, several: ports}
    message: Several ports can't lead to one. Give each as a pair, such as 8080:80.
  shell-or-command:
    when: {parameter: [shell, command]}
    message: It can open a shell or run a command, and not both.

capabilities:
  docker.ps:
    <<: *docker
    description: List Docker containers
    examples: [list containers, docker ps, which containers are running, 列出容器]
    effect: safe
    parameters:
      all: {type: boolean, flag: -a, description: Stopped ones too}
      status: {choices: [exited, paused, restarting], flag: "--filter status={{status}}", description: Only in this state}
      name: {format: word, flag: "--filter name={{name}}", description: Part of the name}
      size: {type: boolean, flag: --size, description: Show their sizes}
      ids: {type: boolean, flag: -q, description: Only their ids}
    scripts:
      - docker ps {{all}} {{status}} {{name}} {{size}} {{ids}}

  docker.images:
    <<: *docker
    description: List Docker images
    examples: [list docker images, docker images, which images have I pulled, 列出镜像]
    effect: safe
    parameters:
      name: {format: word, description: Only this repository}
      dangling: {type: boolean, flag: --filter dangling=true, description: Only untagged ones}
    scripts:
      - docker images {{dangling}} {{name}}

  docker.volumes:
    <<: *docker
    description: List Docker volumes
    examples: [list docker volumes, docker volume ls, which volumes exist, 列出数据卷]
    effect: safe
    parameters:
      unused: {type: boolean, flag: --filter dangling=true, description: Only those that no container uses}
    scripts:
      - docker volume ls {{unused}}

  docker.networks:
    <<: *docker
    description: List Docker networks, or describe one
    examples: [list docker networks, docker network ls, "inspect the docker network {{name}}", 列出 docker 网络]
    effect: safe
    parameters:
      name: {format: word, description: The network to describe}
    scripts:
      - {run: "docker network inspect {{name}}", when: {parameter: name}}
      - docker network ls

  docker.logs:
    <<: *docker
    description: Show a Docker container's logs
    examples: ["logs of the {{container}} container", "docker logs {{container}}", "what did container {{container}} print", "查看容器 {{container}} 的日志"]
    effect: safe
    as_tool: confirm
    parameters:
      container: *container
      follow: {type: boolean, flag: -f, description: Keep printing new lines}
      lines: {type: integer, minimum: 0, flag: --tail, description: Only the last lines}
      last: {type: integer, format: duration, unit: minutes, flag: "--since {{last}}m", description: How far back to go}
      since: {format: date-time, flag: --since, description: The moment to start from}
      timestamps: {type: boolean, flag: -t, description: Show each line's time}
      text: {format: text, description: Only lines that contain this}
    scripts:
      - docker logs {{follow}} {{lines}} {{last}} {{since}} {{timestamps}} {{container}}
      - pipe:  # a container's errors come on the other stream
          - sh -c 'exec docker logs "$@" 2>&1' - {{follow}} {{lines}} {{last}} {{since}} {{timestamps}} {{container}}
          - grep -iF --line-buffered -e {{text}}
        when: {parameter: text}

  docker.inspect:
    <<: *docker
    description: Show a Docker container's or image's details, such as its address or ports
    examples: ["inspect the {{name}} container", "docker inspect {{name}}", "details of container {{name}}", "查看容器 {{name}} 的详情"]
    effect: safe
    as_tool: confirm
    parameters:
      name: {format: word, required: true, description: The container or image}
      field: {choices: [ip, ports, env, mounts, state, processes, layers], description: The one thing to show}
    scripts:
      - {run: "docker port {{name}}", when: {parameter: {field: ports}}}
      - {run: "docker top {{name}}", when: {parameter: {field: processes}}}
      - {run: "docker history {{name}}", when: {parameter: {field: layers}}}
      - run: docker inspect -f '{{range .NetworkSettings.Networks}}{{println .IPAddress}}{{- end}}' {{name}}
        when: {parameter: {field: ip}}
      - {run: "docker inspect -f '{{range .Config.Env}}{{println .}}{{- end}}' {{name}}", when: {parameter: {field: env}}}
      - {run: "docker inspect -f '{{json .Mounts}}' {{name}}", when: {parameter: {field: mounts}}}
      - {run: "docker inspect -f '{{json .State}}' {{name}}", when: {parameter: {field: state}}}
      - docker inspect {{name}}

  docker.stats:
    <<: *docker
    description: Show the CPU and memory that Docker containers use
    examples: [container resource usage, docker stats, how much memory do my containers use, 容器资源占用]
    effect: safe
    parameters:
      containers: {<<: *containers, required: false}
      live: {type: boolean, default: false, flag: {false: --no-stream}, description: Keep updating}
    scripts:
      - docker stats {{live}} {{containers}}

  docker.disk:
    <<: *docker
    description: Show the disk space that Docker uses
    examples: [docker disk usage, docker system df, how much space does docker take, docker 占了多少磁盘]
    effect: safe
    parameters:
      verbose: {type: boolean, flag: -v, description: "For each image, container and volume"}
    scripts:
      - docker system df {{verbose}}

  docker.exec:
    <<: *docker
    description: Open a shell, or run a command, in a running Docker container
    examples: ["open a shell in the {{container}} container", "docker exec {{container}} {{command}}", "run {{command}} inside container {{container}}", "进入容器 {{container}}"]
    as_tool: confirm
    parameters:
      container: *container
      command: {format: text, description: The command to run}
      shell: {choices: [sh, bash, zsh], default: sh, description: The shell}
      user: {format: word, flag: -u, description: The user to be}
    scripts:
      - {run: "docker exec {{user}} {{container}} {{shell}} -c {{command}}", when: {parameter: command}}
      - docker exec -it {{user}} {{container}} {{shell}}

  docker.run:
    <<: *docker
    description: Start a new Docker container from an image
    examples: ["run the {{image}} image", "docker run {{image}}", "start a container from {{image}}", "用镜像 {{image}} 启动容器"]
    as_tool: confirm
    parameters:
      image: *image
      name: {<<: *name, flag: --name, description: The container's name}
      ports:
        type: list[string]
        pattern: '^(?=(?P<host>(?:\d+(?:\.\d+){3}:)?\d+)(?::\d+)?(?:/\w+)?$)(?:.*:)?(?P<inner>\d+(?:/\w+)?)$'
        expects: a port, or two as in 8080:80
        flag: "-p {{ports.host}}:{{ports.inner}}"
        description: Ports to publish, as 8080 or 8080:80
      container_port: {type: integer, minimum: 1, maximum: 65535, flag: "-p {{container_port}}:{{container_port}}", description: "The port inside, where it is said apart"}
      detach: {type: boolean, flag: -d, description: In the background}
      remove: {type: boolean, flag: --rm, description: Remove it when it exits}
      env: {type: "list[string]", <<: *setting, flag: -e, description: "Variables, as NAME=value"}
      env_file: {type: path, exists: file, flag: --env-file, description: A file of variables}
      volumes: {type: "list[string]", format: word, flag: -v, description: "Mounts, as source:target"}
      network: {format: word, flag: --network, description: The network to join}
      shell: {flag: {sh: -it, bash: -it}, description: Open this shell in it}
      command: {format: text, flag: sh -c, description: The command to run in it}
      restart: {choices: [always, unless-stopped, on-failure], flag: --restart, description: When it starts again}
      memory:
        format: text
        pattern: '(?i)^(?P<amount>\d+(?:\.\d+)?) ?(?P<unit>[kmg])i?b?$'
        expects: an amount such as 512m
        flag: --memory {{memory.amount}}{{memory.unit}}
        description: Its memory limit
      mount_at: {format: word, pattern: '^/[^:]*$', expects: a whole path, flag: '-v {{Cwd}}:{{mount_at}}', description: Where to mount this folder in it}
    rules: [one-published-port, shell-or-command]
    scripts:
      - run: >-
          docker run {{shell}} {{detach}} {{remove}} {{name}} {{restart}} {{memory}} -p {{ports.host}}:{{container_port}} {{env}}
          {{env_file}} {{volumes}} {{mount_at}} {{network}} {{image}} {{shell.value}} {{command}}
        when: {parameter: [ports, container_port]}
      - >-
        docker run {{shell}} {{detach}} {{remove}} {{name}} {{restart}} {{memory}} {{ports}} {{container_port}} {{env}}
        {{env_file}} {{volumes}} {{mount_at}} {{network}} {{image}} {{shell.value}} {{command}}

  docker.start:
    <<: *docker
    description: Start stopped Docker containers
    examples: ["start the {{containers}} container", "docker start {{containers}}", "bring container {{containers}} back up", "启动容器 {{containers}}"]
    parameters: {containers: *containers}
    scripts:
      - docker start {{containers}}

  docker.stop:
    <<: *docker
    description: Stop Docker containers by name
    examples: ["stop the {{containers}} container", "docker stop {{containers}}", "shut down container {{containers}}", "停止容器 {{containers}}"]
    parameters:
      containers: *containers
      force: {type: boolean, default: false, flag: {true: kill, false: stop}, description: Kill them at once}
    scripts:
      - docker {{force}} {{containers}}

  docker.stop_all:
    <<: *docker
    description: Stop every running Docker container
    examples: [stop all containers, shut down every docker container, stop everything that runs in docker, 停止所有容器]
    preview: docker ps --format '{{.Names}} {{.Image}}'
    scripts:
      - shell: docker stop $(docker ps -q)

  docker.restart:
    <<: *docker
    description: Restart Docker containers
    examples: ["restart the {{containers}} container", "docker restart {{containers}}", "bounce container {{containers}}", "重启容器 {{containers}}"]
    parameters: {containers: *containers}
    scripts:
      - docker restart {{containers}}

  docker.remove:
    <<: *docker
    description: Remove Docker containers by name
    examples: ["remove the {{containers}} container", "docker rm {{containers}}", "delete container {{containers}}", "删除容器 {{containers}}"]
    effect: destructive
    parameters:
      containers: *containers
      force: {type: boolean, flag: -f, description: Even if they are running}
    preview: docker container inspect -f '{{.Name}} {{.Config.Image}} {{.State.Status}}' {{containers}}
    scripts:
      - docker rm {{force}} {{containers}}

  docker.remove_image:
    <<: *docker
    description: Remove Docker images by name
    examples: ["remove the {{images}} image", "docker rmi {{images}}", "delete docker image {{images}}", "删除镜像 {{images}}"]
    effect: destructive
    parameters:
      images: {<<: *reference, type: "list[string]", required: true, description: The images}
      force: {type: boolean, flag: -f, description: Even if they are in use}
    preview: docker image inspect -f '{{.RepoTags}} {{.Created}}' {{images}}
    scripts:
      - docker rmi {{force}} {{images}}

  docker.remove_volume:
    <<: *docker
    description: Remove Docker volumes by name, with their data
    examples: ["remove the {{volumes}} volume", "docker volume rm {{volumes}}", "delete docker volume {{volumes}}", "删除数据卷 {{volumes}}"]
    effect: destructive
    parameters:
      volumes: {<<: *name, type: "list[string]", required: true, description: The volumes}
    preview: docker volume inspect -f '{{.Name}} {{.CreatedAt}}' {{volumes}}
    scripts:
      - docker volume rm {{volumes}}

  docker.prune:
    <<: *docker
    description: Remove what Docker no longer uses, such as stopped containers and dangling images
    examples: [clean up docker, docker system prune, free the space that docker takes, 清理 docker]
    effect: destructive
    parameters:
      kind:
        flag: {everything: system, containers: container, images: image, volumes: volume, networks: network, cache: builder}
        default: everything
        description: What to remove
      all: {type: boolean, flag: -a, description: "All that is unused: tagged images, or named volumes, too"}
    preview:
      shell: |
        takes() { case " $* " in *" $ROUTER_ARG_KIND "*) ;; *) false ;; esac; }
        if takes system container; then docker ps -a -f status=exited -f status=created -f status=dead --format 'container {{.Names}}'; fi
        if takes system network; then docker network ls -f dangling=true -f type=custom --format 'network {{.Name}}'; fi
        if takes volume; then docker volume ls -f dangling=true --format 'volume {{.Name}}'; fi
        if takes system image && [ "$ROUTER_ARG_ALL" ]; then docker images --format 'image {{.Repository}}:{{.Tag}}, unless a container uses it'
        elif takes system image; then docker images -f dangling=true --format 'image {{.ID}}'; fi
        if takes system builder; then echo 'the build cache'; fi
    scripts:
      - {run: "docker {{kind}} prune -f", when: {parameter: {kind: [containers, networks]}}}
      - {run: "docker {{kind}} prune -f {{all}}", when: {not: {parameter: {kind: [containers, networks]}}}}

  docker.build:
    <<: *docker
    description: Build a Docker image from a Dockerfile
    examples: [build the docker image, "docker build -t {{tag}} {{path}}", "build an image called {{tag}}", 构建镜像]
    runs_project_code: true
    parameters:
      tag: {<<: *reference, flag: -t, description: The image's name and tag}
      path: {type: path, exists: folder, default: ., description: The folder to build}
      file: {type: path, exists: file, flag: -f, description: The Dockerfile}
      no_cache: {type: boolean, flag: --no-cache, description: Build every layer anew}
      platform: {format: word, flag: --platform, description: "Such as linux/amd64"}
      target: {format: word, flag: --target, description: The stage to build}
      args: {type: "list[string]", <<: *setting, flag: --build-arg, description: "Build arguments, as NAME=value"}
    scripts:
      - docker build {{tag}} {{file}} {{no_cache}} {{platform}} {{target}} {{args}} {{path}}

  docker.pull:
    <<: *docker
    description: Download a Docker image from its registry
    examples: ["pull the {{image}} image", "docker pull {{image}}", "download the docker image {{image}}", "拉取镜像 {{image}}"]
    parameters: {image: *image}
    scripts:
      - docker pull {{image}}

  docker.push:
    <<: *docker
    description: Upload a Docker image to its registry
    examples: ["push the {{image}} image", "docker push {{image}}", "publish the docker image {{image}}", "推送镜像 {{image}}"]
    parameters: {image: *image}
    scripts:
      - docker push {{image}}

  docker.tag:
    <<: *docker
    description: Give a Docker image another name or tag
    examples: ["tag the image {{image}} as {{tag}}", "docker tag {{image}} {{tag}}", "retag image {{image}} to {{tag}}", "给镜像 {{image}} 打标签 {{tag}}"]
    parameters:
      image: *image
      tag: {<<: *reference, required: true, description: The new name or tag}
    scripts:
      - {run: "docker tag {{image}} {{image.name}}:{{tag}}", when: {parameter: {tag: [latest, stable, edge, nightly, dev, test, staging, prod, production, "v[0-9]*", "[0-9]*"]}, not: {parameter: {tag: "*[:/]*"}}}}
      - docker tag {{image}} {{tag}}

  docker.copy_out:
    <<: *docker
    description: Copy a file out of a Docker container, replacing a local one of that name
    examples: ["copy {{source}} out of the {{container}} container", "docker cp {{container}}:{{source}} {{destination}}", "get {{source}} from container {{container}}", "从容器 {{container}} 复制 {{source}}"]
    effect: destructive
    parameters:
      container: *container
      source: {format: word, required: true, pattern: '(?P<name>[^/]*)/*$', description: The path in the container}
      destination: {type: path, default: ., description: Where to put it here}
    preview: find {{destination}} -maxdepth 1 -name {{source.name}} -ls -o -path {{destination}} -type f -ls
    scripts:
      - docker cp {{container}}:{{source}} {{destination}}

  docker.copy_in:
    <<: *docker
    description: Copy a local file into a Docker container, replacing one of that name
    examples: ["copy {{source}} into the {{container}} container at {{destination}}", "docker cp {{source}} {{container}}:{{destination}}", "put {{source}} in {{destination}} of container {{container}}", "把 {{source}} 复制到容器 {{container}} 的 {{destination}}"]
    effect: destructive
    parameters:
      source: {type: path, exists: true, required: true, description: The local file or folder}
      container: *container
      destination: {format: word, required: true, description: The path in the container}
    preview: ls -ld {{source}}
    scripts:
      - docker cp {{source}} {{container}}:{{destination}}
