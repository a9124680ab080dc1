# What only mcp-server-kubernetes does. The jobs that it shares with kubectl and helm are in kube.yaml and helm.yaml.

x-name: &name {format: word, pattern: '^\w[\w.:-]*$', expects: 'a name alone, with no `/`, `=` or `*`'}

knownServers:
  kubernetes: {tools: [kubectl_get, kubectl_describe, kubectl_logs, kubectl_context]}

x-where: &where
  namespace: {<<: *name, description: "The namespace, if not `default`"}
  context: {format: word, description: The cluster's context}
x-in: &in {namespace: "{{namespace}}", context: "{{context}}"}

capabilities:
  kube.create:
    description: Create a Kubernetes deployment, job, cronjob, service, configmap or secret
    examples: ["create a {{kind}} {{name}} in the cluster", "kubectl create {{kind}} {{name}} --image {{image}}", "new kubernetes {{kind}} called {{name}} with {{literals}}", "在集群里创建 {{kind}} {{name}}"]
    parameters:
      kind: {choices: [deployment, job, cronjob, service, configmap, secret], required: true, description: The kind of resource}
      name: {<<: *name, required: true, description: Its name}
      image: {format: word, description: The image that it runs}
      replicas: {type: integer, minimum: 0, description: How many pods}
      port: {type: integer, minimum: 1, maximum: 65535, description: The container's port}
      schedule: {format: text, description: A cronjob's schedule}
      literals: {type: "list[string]", format: word, secret_if: {kind: secret}, description: "Its data, as key=value"}
      files: {type: "list[path]", description: Files that hold its data}
      service_type: {choices: [clusterip, nodeport, loadbalancer], description: How a service is reached}
      ports: {type: "list[string]", format: word, description: "A service's ports, as 80:8080"}
      dry_run: {type: boolean, description: Only check it}
      <<: *where
    mcp_tools:
      - server: kubernetes
        tool: kubectl_create
        when: {not: {parameter: {kind: secret}}}
        arguments: &created
          <<: *in
          resourceType: "{{kind}}"
          name: "{{name}}"
          image: "{{image}}"
          replicas: "{{replicas}}"
          port: "{{port}}"
          schedule: "{{schedule}}"
          fromLiteral: "{{literals}}"
          fromFile: "{{files}}"
          serviceType: "{{service_type}}"
          tcpPort: "{{ports}}"
          dryRun: "{{dry_run}}"
      - {server: kubernetes, tool: kubectl_create, arguments: {<<: *created, secretType: generic}}

  kube.patch:
    description: Patch a Kubernetes resource with JSON, or with a file
    examples: ["patch {{kind}} {{name}} with {{patch}}", "kubectl patch {{kind}} {{name}}", "apply the patch file {{file}} to {{kind}} {{name}}", "给 {{kind}} {{name}} 打补丁 {{patch}}"]
    parameters:
      kind: {format: word, required: true, description: The kind of resource}
      name: {<<: *name, required: true, description: Its name}
      patch: {type: object, description: The patch}
      file: {type: path, description: A file that holds the patch}
      strategy: {choices: [strategic, merge, json], description: The type of patch}
      dry_run: {type: boolean, description: Only check it}
      <<: *where
    mcp_tools:
      - server: kubernetes
        tool: kubectl_patch
        arguments: {<<: *in, resourceType: "{{kind}}", name: "{{name}}", patchData: "{{patch}}", patchFile: "{{file}}", patchType: "{{strategy}}", dryRun: "{{dry_run}}"}

  kube.delete_labelled:
    description: Delete all the Kubernetes resources of a kind that have a label
    examples: ["delete the {{kind}} labelled {{selector}}", "kubectl delete {{kind}} -l {{selector}}", "remove every {{kind}} with label {{selector}}", "删除带标签 {{selector}} 的 {{kind}}"]
    effect: destructive
    parameters:
      kind: {format: word, required: true, description: The kind of resource}
      selector: {format: word, required: true, description: "The label, as app=web"}
      force: {type: boolean, description: Without waiting}
      <<: *where
    mcp_tools:
      - {server: kubernetes, tool: kubectl_delete, arguments: {<<: *in, resourceType: "{{kind}}", labelSelector: "{{selector}}", force: "{{force}}"}}

  kube.pause:
    description: Pause the rollout of a Kubernetes deployment
    examples: ["pause the rollout of {{name}}", "kubectl rollout pause {{name}}", "hold the {{name}} deployment where it is", "暂停 {{name}} 的发布"]
    parameters: &deployment
      name: {<<: *name, required: true, description: The deployment's name}
      <<: *where
    mcp_tools:
      - &rollout
        server: kubernetes
        tool: kubectl_rollout
        defaults: {namespace: default}
        arguments: {<<: &rolled {<<: *in, resourceType: deployment, name: "{{name}}"}, subCommand: pause}

  kube.resume:
    description: Resume the paused rollout of a Kubernetes deployment
    examples: ["resume the rollout of {{name}}", "kubectl rollout resume {{name}}", "unpause the {{name}} deployment", "继续 {{name}} 的发布"]
    parameters: *deployment
    mcp_tools:
      - {<<: *rollout, arguments: {<<: *rolled, subCommand: resume}}

  kube.explain:
    description: Show the documentation of a Kubernetes resource or of one of its fields
    examples: ["kubectl explain {{resource}}", "what does {{resource}} mean in kubernetes", "which fields does a kubernetes {{resource}} have", "解释 k8s 字段 {{resource}}"]
    effect: safe
    parameters:
      resource: {format: word, required: true, description: "The resource or field, as pod.spec"}
      recursive: {type: boolean, description: With all the nested fields}
      version: {format: word, description: "The API version, as apps/v1"}
    mcp_tools:
      - {server: kubernetes, tool: explain_resource, arguments: {resource: "{{resource}}", recursive: "{{recursive}}", apiVersion: "{{version}}"}}

  kube.api_resources:
    description: List the kinds of resource that the Kubernetes cluster offers
    examples: [list the api resources, kubectl api-resources, which resource types does the cluster support, 列出集群支持的资源类型]
    effect: safe
    parameters:
      group: {format: word, description: Only this API group}
      namespaced: {type: boolean, description: Those that live in a namespace}
      verbs: {type: "list[string]", format: word, description: Only those that allow these verbs}
    mcp_tools:
      - {server: kubernetes, tool: list_api_resources, arguments: {apiGroup: "{{group}}", namespaced: "{{namespaced}}", verbs: "{{verbs}}"}}

  kube.stop_forward:
    description: Stop forwarding a port to the Kubernetes cluster
    examples: ["stop the port forward {{id}}", "end port-forward {{id}}", close the tunnel to the cluster, "停止端口转发 {{id}}"]
    parameters:
      id: {format: word, required: true, description: "Its id, as service-web-8080"}
    mcp_tools:
      - {server: kubernetes, tool: stop_port_forward, arguments: {id: "{{id}}"}, show: message}
