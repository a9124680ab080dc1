x-cluster: &cluster >-
  kubectl config view --minify {{context}} -o 'jsonpath=in {.contexts[0].name} {..namespace}{"\n"}'
x-name: &name {format: word, pattern: '^\w[\w.-]*$', expects: 'a name alone, with no `/`, `=` or `*`'}
x-kubectl: &kubectl
  when: {program: kubectl}
  hint: Install kubectl, the Kubernetes command line.
x-where: &where
  namespace: {<<: *name, flag: -n, description: The namespace}
  context: {format: word, flag: --context, description: The cluster's context}
x-kinds: &kinds
  pod: [pods, po]
  deployment: [deployments, deploy]
  service: [services, svc]
  node: [nodes]
  namespace: [namespaces, ns]
  ingress: [ingresses, ing]
  configmap: [configmaps, cm]
  secret: [secrets]
  job: [jobs]
  cronjob: [cronjobs]
  statefulset: [statefulsets, sts]
  daemonset: [daemonsets, ds]
  replicaset: [replicasets, rs]
  pvc: [volume claims]
  pv: [persistent volumes]
  hpa: [autoscalers]
  serviceaccount: [service accounts, sa]
  crd: [crds]
x-workload: &workload
  name: {<<: *name, required: true, description: The deployment's name}
  kind: {choices: [deployment, statefulset, daemonset], default: deployment, description: The kind of workload}
x-all: &all {type: boolean, flag: -A, description: In every namespace}
x-node: &node {<<: *name, required: true, description: The node}
# The server takes no namespace to mean `default`. Where the context names another, kubectl does the job.
x-same-namespace: &same-namespace
  any:
    - parameter: namespace
    - not: {program: kubectl, command: [sh, -c, "kubectl config view --minify -o 'jsonpath={..namespace}' | grep -qvx default"]}
x-server: &server {server: kubernetes, when: *same-namespace}
x-in: &in {namespace: "{{namespace}}", context: "{{context}}"}

capabilities:
  kube.get:
    <<: *kubectl
    description: List Kubernetes pods, deployments, services or other resources
    examples: [list kubernetes resources, "kubectl get {{kind}}", "list the {{kind}} in namespace {{namespace}}", "列出集群里的 {{kind}}"]
    effect: safe
    as_tool: confirm
    parameters:
      kind:
        choices: {<<: *kinds, all: [everything]}
        flag: {
          pod: pods, deployment: deployments, service: services, node: nodes, namespace: namespaces, ingress: ingress,
          configmap: configmaps, secret: secrets, job: jobs, cronjob: cronjobs, statefulset: statefulsets,
          daemonset: daemonsets, replicaset: replicasets, pvc: pvc, pv: pv, hpa: hpa, serviceaccount: serviceaccounts,
          crd: crds, all: all}
        default: pod
        description: The kind of resource
      name: {format: word, description: Only this one}
      <<: *where
      all_namespaces: *all
      selector: {format: word, flag: -l, description: "A label, as app=web"}
      output: {choices: [wide, yaml, json, name], flag: -o, description: How to print them}
      status:
        flag: {
          running: --field-selector=status.phase=Running, pending: --field-selector=status.phase=Pending,
          failed: --field-selector=status.phase=Failed, not_running: --field-selector=status.phase!=Running}
        description: Only pods in this state
      sort:
        flag: {age: --sort-by=.metadata.creationTimestamp, restarts: "--sort-by=.status.containerStatuses[0].restartCount"}
        description: The order
      labels: {type: boolean, flag: --show-labels, description: Show their labels}
      watch: {type: boolean, flag: -w, description: Keep printing changes}
    mcp_tools:
      - &get
        <<: *server
        tool: kubectl_get
        when: {<<: *same-namespace, parameter: name}
        values:
          status: &phases {running: status.phase=Running, pending: status.phase=Pending, failed: status.phase=Failed, not_running: status.phase!=Running}
        arguments:
          <<: *in
          resourceType: "{{kind}}"
          name: "{{name}}"
          allNamespaces: "{{all_namespaces}}"
          labelSelector: "{{selector}}"
          fieldSelector: "{{status}}"
          output: "{{output}}"
      - <<: *get
        when: {<<: *same-namespace, not: {parameter: output}}
        values: &listing
          status: *phases
          kind: {
            pod: pods, deployment: deployments, service: services, node: nodes, namespace: namespaces, ingress: ingresses,
            configmap: configmaps, secret: secrets, job: jobs, cronjob: cronjobs, statefulset: statefulsets,
            daemonset: daemonsets, replicaset: replicasets, serviceaccount: serviceaccounts}
        show: {from: items, fields: [name, namespace, status, createdAt]}
      - {<<: *get, when: *same-namespace, values: *listing}
    scripts:
      - kubectl get {{kind}} {{name}} {{namespace}} {{all_namespaces}} {{selector}} {{status}} {{sort}} {{labels}} {{output}} {{watch}} {{context}}

  kube.describe:
    <<: *kubectl
    description: Describe a Kubernetes resource in detail, with its recent events
    examples: ["describe {{kind}} {{name}}", "kubectl describe {{kind}} {{name}}", "why is {{name}} failing in the cluster", "查看 {{kind}} {{name}} 的详情"]
    effect: safe
    as_tool: confirm
    parameters:
      kind: {choices: *kinds, default: pod, description: The kind of resource}
      name: {format: word, required: true, description: Its name}
      <<: *where
    mcp_tools:
      - {<<: *server, tool: kubectl_describe, arguments: {<<: *in, resourceType: "{{kind}}", name: "{{name}}"}}
    scripts:
      - kubectl describe {{kind}} {{name}} {{namespace}} {{context}}

  kube.logs:
    <<: *kubectl
    description: Show the logs of a Kubernetes pod
    examples: ["logs of pod {{name}}", "kubectl logs {{name}}", "what is the {{name}} pod printing", "查看 pod {{name}} 的日志"]
    effect: safe
    as_tool: confirm
    parameters:
      name: {format: word, required: true, description: "The pod's name, or a label as app=web"}
      kind: {flag: {pod: "", deployment: deployment/, job: job/, statefulset: statefulset/}, default: pod, description: What the name is of}
      <<: *where
      container: {format: word, flag: -c, description: The container in the pod}
      follow: {type: boolean, flag: -f, description: Keep printing new lines}
      previous: {type: boolean, flag: --previous, description: From before its last crash}
      lines: {type: integer, minimum: 0, flag: --tail=, description: Only the last lines}
      last: {type: integer, format: duration, unit: minutes, flag: "--since={{last}}m", description: How far back to go}
      timestamps: {type: boolean, flag: --timestamps, description: With the time of each line}
      text: {format: text, description: Only lines that contain this}
    mcp_tools:
      - <<: *server
        tool: kubectl_logs
        when: {<<: *same-namespace, not: [{parameter: {name: "*=*"}}, {parameter: {kind: statefulset}}]}
        defaults: &default {namespace: default}
        arguments:
          <<: *in
          resourceType: "{{kind}}"
          name: "{{name}}"
          container: "{{container}}"
          previous: "{{previous}}"
          timestamps: "{{timestamps}}"
          tail: "{{lines}}"
          since: "{{last}}m"
        show: logs
    scripts:
      - run: &labelled-logs kubectl logs -l {{name}} {{namespace}} {{container}} {{follow}} {{previous}} {{timestamps}} {{lines}} {{last}} {{context}}
        when: {parameter: {name: "*=*"}}
      - &logs kubectl logs {{kind}}{{name}} {{namespace}} {{container}} {{follow}} {{previous}} {{timestamps}} {{lines}} {{last}} {{context}}
      - {pipe: [*labelled-logs, &only-text "grep -iF --line-buffered -e {{text}}"], when: {parameter: {name: "*=*", text: "*"}}}
      - {pipe: [*logs, *only-text], when: {parameter: text}}

  kube.events:
    <<: *kubectl
    description: List recent events in the Kubernetes cluster
    examples: [show cluster events, kubectl get events, "what happened lately in namespace {{namespace}}", 查看集群事件]
    effect: safe
    parameters:
      <<: *where
      all_namespaces: *all
      warnings: {type: boolean, flag: --field-selector=type=Warning, description: Only warnings}
    mcp_tools:
      - <<: *server
        tool: kubectl_get
        values: {warnings: {true: type=Warning, false: []}}
        arguments: {<<: *in, resourceType: events, allNamespaces: "{{all_namespaces}}", fieldSelector: "{{warnings}}"}
        show: {from: events, fields: [lastTimestamp, type, reason, involvedObject.name, message]}
    scripts:
      - kubectl get events --sort-by=.lastTimestamp {{namespace}} {{all_namespaces}} {{warnings}} {{context}}

  kube.top:
    <<: *kubectl
    description: Show the CPU and memory that Kubernetes pods or nodes use
    examples: [resource usage in the cluster, "kubectl top {{kind}}", how much do the pods consume, 集群资源占用]
    effect: safe
    parameters:
      kind: {choices: [pods, nodes], default: pods, description: Pods or nodes}
      sort: {choices: [cpu, memory], flag: --sort-by=, description: The order}
      <<: *where
      all_namespaces: *all
    scripts:
      - {run: "kubectl top nodes {{sort}} {{context}}", when: {parameter: {kind: nodes}}}
      - {run: "kubectl top pods {{namespace}} {{all_namespaces}} {{sort}} {{context}}", when: {parameter: {kind: pods}}}

  kube.exec:
    <<: *kubectl
    description: Open a shell, or run a command, in a Kubernetes pod
    examples: ["open a shell in pod {{pod}}", "kubectl exec {{pod}} -- {{command}}", "run {{command}} in the {{pod}} pod", "进入 pod {{pod}}"]
    as_tool: confirm
    parameters:
      pod: {format: word, required: true, description: The pod}
      command: {format: text, description: The command to run}
      shell: {choices: [sh, bash, zsh], default: sh, description: The shell}
      container: {format: word, flag: -c, description: The container in the pod}
      <<: *where
    mcp_tools:
      - <<: *server
        tool: exec_in_pod
        split: command
        when: {<<: *same-namespace, parameter: command, not: {parameter: {command: "*[!a-zA-Z0-9 ./_=:,@+-]*"}}}
        arguments: {<<: *in, name: "{{pod}}", container: "{{container}}", command: "{{command}}"}
      - <<: *server
        tool: exec_in_pod
        when: {<<: *same-namespace, parameter: command}
        arguments: {<<: *in, name: "{{pod}}", container: "{{container}}", command: ["{{shell}}", -c, "{{command}}"]}
    scripts:
      - {run: "kubectl exec {{pod}} {{namespace}} {{container}} {{context}} -- {{shell}} -c {{command}}", when: {parameter: command}}
      - kubectl exec -it {{pod}} {{namespace}} {{container}} {{context}} -- {{shell}}

  kube.port_forward:
    <<: *kubectl
    description: Forward a local port to a Kubernetes pod or service
    examples: ["forward port {{port}} to pod {{name}}", "kubectl port-forward {{name}} {{port}}:{{remote_port}}", "reach {{name}} in the cluster on localhost {{port}}", "把端口 {{port}} 转发到 pod {{name}}"]
    parameters:
      name: {format: word, required: true, description: The pod or service}
      kind: {flag: {pod: "", service: svc/, deployment: deployment/}, default: pod, description: What the name is of}
      port: {type: integer, minimum: 1, maximum: 65535, required: true, description: The local port}
      remote_port: {type: integer, minimum: 1, maximum: 65535, description: The port in the cluster}
      <<: *where
    mcp_tools:
      - <<: *server
        tool: port_forward
        priority: medium  # kubectl stays in the foreground, where Ctrl-C ends it
        defaults: {remote_port: "{{port}}"}
        arguments: {resourceType: "{{kind}}", resourceName: "{{name}}", localPort: "{{port}}", targetPort: "{{remote_port}}", namespace: "{{namespace}}"}
        show: message
    scripts:
      - {run: "kubectl port-forward {{kind}}{{name}} {{port}}:{{remote_port}} {{namespace}} {{context}}", when: {parameter: remote_port}}
      - kubectl port-forward {{kind}}{{name}} {{port}}:{{port}} {{namespace}} {{context}}

  kube.apply:
    <<: *kubectl
    description: Apply manifests to the Kubernetes cluster
    examples: ["apply {{path}} to the cluster", "kubectl apply -f {{path}}", "deploy the manifests in {{path}}", "把 {{path}} 应用到集群"]
    parameters:
      path: {type: path, exists: true, required: true, description: The manifest or its folder}
      kustomize: {type: boolean, default: false, flag: {true: -k, false: -f}, description: It is a kustomization}
      dry_run: {type: boolean, flag: --dry-run=server, description: Only check it}
      <<: *where
    preview: {chain: [*cluster, "kubectl apply --dry-run=server {{kustomize}} {{path}} {{namespace}} {{context}}"], timeout: 10}
    mcp_tools:
      - {<<: *server, tool: kubectl_apply, arguments: {<<: *in, filename: "{{path}}", dryRun: "{{dry_run}}"}}
    scripts:
      - kubectl apply {{kustomize}} {{path}} {{namespace}} {{dry_run}} {{context}}

  kube.delete:
    <<: *kubectl
    description: Delete Kubernetes resources by name
    examples: ["delete {{kind}} {{names}}", "kubectl delete {{kind}} {{names}}", "remove the {{kind}} {{names}} from the cluster", "删除 {{kind}} {{names}}"]
    effect: destructive
    parameters:
      kind: {choices: *kinds, required: true, description: The kind of resource}
      names: {<<: *name, type: "list[string]", required: true, description: Their names}
      force: {type: boolean, flag: --force --grace-period=0, description: Without waiting}
      <<: *where
    preview: {chain: [*cluster, "kubectl get {{kind}} {{names}} -o name {{namespace}} {{context}}"], timeout: 10}
    mcp_tools:
      - <<: *server
        tool: kubectl_delete
        when: {<<: *same-namespace, not: {several: names}}
        arguments: {<<: *in, resourceType: "{{kind}}", name: "{{names}}", force: "{{force}}"}
    scripts:
      - kubectl delete {{kind}} {{names}} {{namespace}} {{force}} {{context}}

  kube.unapply:
    <<: *kubectl
    description: Delete the Kubernetes resources that a manifest describes
    examples: ["delete the resources in {{path}} from the cluster", "kubectl delete -f {{path}}", "undeploy the manifest {{path}}", "从集群删除 {{path}} 里的资源"]
    effect: destructive
    parameters:
      path: {type: path, exists: true, required: true, description: The manifest or its folder}
      <<: *where
    preview: {chain: [*cluster, "kubectl get -f {{path}} -o name {{namespace}} {{context}}"], timeout: 10}
    mcp_tools:
      - {<<: *server, tool: kubectl_delete, arguments: {<<: *in, filename: "{{path}}"}}
    scripts:
      - kubectl delete -f {{path}} {{namespace}} {{context}}

  kube.scale:
    <<: *kubectl
    description: Set the number of replicas of a Kubernetes deployment
    examples: ["scale {{name}} to {{replicas}} replicas", "kubectl scale deployment {{name}} --replicas={{replicas}}", "run {{replicas}} pods of {{name}}", "把 {{name}} 扩到 {{replicas}} 个副本"]
    parameters:
      <<: [*workload, *where]
      replicas: {type: integer, minimum: 0, required: true, description: How many}
    mcp_tools:
      - {<<: *server, tool: kubectl_scale, arguments: {<<: *in, resourceType: "{{kind}}", name: "{{name}}", replicas: "{{replicas}}"}, show: message}
    scripts:
      - kubectl scale {{kind}}/{{name}} --replicas={{replicas}} {{namespace}} {{context}}

  kube.restart:
    <<: *kubectl
    description: Restart the pods of a Kubernetes deployment, one by one
    examples: ["restart the {{name}} deployment", "kubectl rollout restart {{name}}", "rolling restart of {{name}}", "滚动重启 {{name}}"]
    parameters: {<<: [*workload, *where]}
    mcp_tools:
      - &rollout
        <<: *server
        tool: kubectl_rollout
        defaults: *default
        arguments: {<<: &rolled {<<: *in, resourceType: "{{kind}}", name: "{{name}}"}, subCommand: restart}
    scripts:
      - kubectl rollout restart {{kind}}/{{name}} {{namespace}} {{context}}

  kube.rollout:
    <<: *kubectl
    description: Show the progress or the history of a Kubernetes rollout
    examples: ["rollout status of {{name}}", "kubectl rollout status {{name}}", "has the {{name}} deployment finished rolling out", "{{name}} 的发布进度"]
    effect: safe
    parameters:
      <<: [*workload, *where]
      history: {type: boolean, default: false, flag: {true: history, false: status}, description: List its revisions}
    mcp_tools:
      - {<<: *rollout, values: {history: {true: history, false: status}}, arguments: {<<: *rolled, subCommand: "{{history}}"}}
    scripts:
      - kubectl rollout {{history}} {{kind}}/{{name}} {{namespace}} {{context}}

  kube.rollback:
    <<: *kubectl
    description: Roll a Kubernetes deployment back to an earlier revision
    examples: ["roll back the {{name}} deployment", "kubectl rollout undo {{name}}", "undo the last rollout of {{name}}", "回滚 deployment {{name}}"]
    parameters:
      <<: [*workload, *where]
      revision: {type: integer, minimum: 1, flag: --to-revision=, description: The revision to return to}
    mcp_tools:
      - {<<: *rollout, arguments: {<<: *rolled, subCommand: undo, toRevision: "{{revision}}"}}
    scripts:
      - kubectl rollout undo {{kind}}/{{name}} {{revision}} {{namespace}} {{context}}

  kube.set_image:
    <<: *kubectl
    description: Change the image that a Kubernetes deployment runs
    examples: ["set the image of deployment {{name}} to {{image}}", "kubectl set image {{name}} {{container}}={{image}}", "roll {{image}} out to the {{name}} deployment", "把 {{name}} 的镜像换成 {{image}}"]
    parameters:
      <<: [*workload, *where]
      image:
        format: word
        required: true
        pattern: '^(?:\w[\w.-]*(?::\d+(?=/))?(?:/[\w.-]+)*)(?::\w[\w.-]*)?(?:@\w+:\w+)?$'
        expects: "an image, such as nginx:1.27"
        description: The new image, with its tag
      container: {format: word, description: "The container, if it isn't named like the deployment"}
    scripts:
      - {run: "kubectl set image {{kind}}/{{name}} {{container}}={{image}} {{namespace}} {{context}}", when: {parameter: container}}
      - kubectl set image {{kind}}/{{name}} {{name}}={{image}} {{namespace}} {{context}}

  kube.contexts:
    <<: *kubectl
    description: List the Kubernetes contexts, or name the current one
    examples: [list kube contexts, kubectl config get-contexts, which clusters can I connect to, 列出集群上下文]
    effect: safe
    parameters:
      current: {type: boolean, default: false, flag: {true: current-context, false: get-contexts}, description: Only the one in use}
    mcp_tools:
      - {server: kubernetes, tool: kubectl_context, when: {parameter: {current: "true"}}, arguments: {operation: get}, show: currentContext}
      - {server: kubernetes, tool: kubectl_context, arguments: {operation: list}, show: {from: contexts, fields: [name, cluster, namespace, isCurrent]}}
    scripts:
      - kubectl config {{current}}

  kube.use_context:
    <<: *kubectl
    description: Switch kubectl to another cluster's context
    examples: ["switch to the {{context}} cluster", "kubectl config use-context {{context}}", "use kube context {{context}}", "切换到集群 {{context}}"]
    parameters:
      context: {format: word, required: true, description: The context}
    mcp_tools:
      - {server: kubernetes, tool: kubectl_context, arguments: {operation: set, name: "{{context}}"}, show: message}
    scripts:
      - kubectl config use-context {{context}}

  kube.use_namespace:
    <<: *kubectl
    description: Set the namespace that kubectl uses by default
    examples: ["switch to namespace {{namespace}}", "kubens {{namespace}}", "make {{namespace}} my default namespace", "切换到命名空间 {{namespace}}"]
    parameters:
      namespace: {<<: *name, required: true, description: The namespace}
    scripts:
      - kubectl config set-context --current --namespace={{namespace}}

  kube.create_namespace:
    <<: *kubectl
    description: Create a Kubernetes namespace
    examples: ["create namespace {{name}}", "kubectl create ns {{name}}", "add a namespace called {{name}} to the cluster", "创建命名空间 {{name}}"]
    parameters:
      name: {<<: *name, required: true, description: Its name}
    mcp_tools:
      - {server: kubernetes, tool: kubectl_create, arguments: {resourceType: namespace, name: "{{name}}"}}
    scripts:
      - kubectl create namespace {{name}}

  kube.drain:
    <<: *kubectl
    description: Evict the pods from a Kubernetes node, and keep new ones off it
    examples: ["drain node {{node}}", "kubectl drain {{node}}", "move all pods off {{node}}", "排空节点 {{node}}"]
    effect: destructive
    parameters:
      node: *node
      force: {type: boolean, flag: --force, description: Even pods that nothing will recreate}
      delete_data: {type: boolean, flag: --delete-emptydir-data, description: Even pods with local data}
      grace: {type: integer, format: duration, minimum: 0, flag: --grace-period=, description: How long each pod gets to stop}
      dry_run: {type: boolean, flag: --dry-run=client, description: Only show what would go}
    preview: {chain: [kubectl config current-context, "kubectl get pods -A -o name --field-selector=spec.nodeName={{node}}"], timeout: 10}
    mcp_tools:
      - server: kubernetes
        tool: node_management
        arguments:
          operation: drain
          nodeName: "{{node}}"
          force: "{{force}}"
          deleteLocalData: "{{delete_data}}"
          gracePeriod: "{{grace}}"
          dryRun: "{{dry_run}}"
          confirmDrain: true  # without it, the server does nothing and reports success
    scripts:
      - kubectl drain {{node}} --ignore-daemonsets {{force}} {{delete_data}} {{grace}} {{dry_run}}

  kube.cordon:
    <<: *kubectl
    description: Keep new pods off a Kubernetes node
    examples: ["cordon node {{node}}", "kubectl cordon {{node}}", "mark {{node}} as unschedulable", "禁止调度到节点 {{node}}"]
    parameters: {node: *node}
    mcp_tools:
      - {server: kubernetes, tool: node_management, arguments: {operation: cordon, nodeName: "{{node}}"}}
    scripts:
      - kubectl cordon {{node}}

  kube.uncordon:
    <<: *kubectl
    description: Let a Kubernetes node take pods again
    examples: ["uncordon node {{node}}", "kubectl uncordon {{node}}", "mark {{node}} as schedulable again", "恢复节点 {{node}} 的调度"]
    parameters: {node: *node}
    mcp_tools:
      - {server: kubernetes, tool: node_management, arguments: {operation: uncordon, nodeName: "{{node}}"}}
    scripts:
      - kubectl uncordon {{node}}
