x-name: &name {format: word, pattern: '^\w[\w.-]*$', expects: 'a name alone, with no `/`, `=` or `*`'}
x-helm: &helm
  when: {program: helm}
  hint: Install Helm.
x-release: &release
  release: {<<: *name, required: true, description: The release's name}
  namespace: &namespace {<<: *name, flag: -n, description: The namespace}
x-chart: &chart
  chart: {format: word, required: true, description: "The chart, as repo/name or a folder"}
  values: {type: "list[path]", exists: file, flag: -f, description: Files of values}
  set: {type: "list[string]", format: word, pattern: '^[^=]+=', expects: key=value, flag: --set, description: "Values, as key=value"}
  version: {format: word, flag: --version, description: The chart's version}
  repo: {type: url, flag: --repo, description: The address of the chart's repository}
x-dry-run: &dry-run {type: boolean, flag: --dry-run, description: Only show what it would do}
# The server takes no namespace to mean `default`, while helm takes the context's.
x-server: &server
  server: kubernetes
  when: {any: [{parameter: namespace}, {not: {program: helm}}], not: {several: values}}
  defaults: {namespace: default}
  show: [status, message]

capabilities:
  helm.list:
    <<: *helm
    description: List Helm releases
    examples: [list helm releases, helm ls, which charts are installed, 列出 helm 发布]
    effect: safe
    parameters:
      namespace: *namespace
      all_namespaces: {type: boolean, flag: -A, description: In every namespace}
      failed: {type: boolean, flag: --failed, description: Only failed ones}
    scripts:
      - helm list {{namespace}} {{all_namespaces}} {{failed}}

  helm.status:
    <<: *helm
    description: Show a Helm release's status, history, values or manifest
    examples: ["status of the helm release {{release}}", "helm status {{release}}", "how is the {{release}} release doing", "helm 发布 {{release}} 的状态"]
    effect: safe
    as_tool: confirm
    parameters:
      <<: *release
      show: {flag: {status: status, history: history, values: get values, manifest: get manifest}, default: status, description: What to show}
    scripts:
      - helm {{show}} {{release}} {{namespace}}

  helm.install:
    <<: *helm
    description: Install a Helm chart as a new release
    examples: ["install the chart {{chart}} as {{release}}", "helm install {{release}} {{chart}}", "deploy {{chart}} with helm under the name {{release}}", "用 helm 安装 {{chart}} 叫 {{release}}"]
    parameters:
      <<: [*release, *chart]
      create_namespace: {type: boolean, flag: --create-namespace, description: Create the namespace}
      dry_run: *dry-run
    mcp_tools:
      - <<: *server
        tool: install_helm_chart
        arguments: {<<: &from-chart {name: "{{release}}", chart: "{{chart}}", namespace: "{{namespace}}", repo: "{{repo}}", valuesFile: "{{values}}"}, createNamespace: "{{create_namespace}}"}
    scripts:
      - helm install {{release}} {{chart}} {{namespace}} {{create_namespace}} {{values}} {{set}} {{version}} {{repo}} {{dry_run}}

  helm.upgrade:
    <<: *helm
    description: Upgrade a Helm release
    examples: ["upgrade the release {{release}} with chart {{chart}}", "helm upgrade {{release}} {{chart}}", "update helm release {{release}} from {{chart}}", "用 {{chart}} 升级 helm 发布 {{release}}"]
    parameters:
      <<: [*release, *chart]
      install: {type: boolean, flag: --install, description: Install it if it is missing}
      reuse_values: {type: boolean, flag: --reuse-values, description: Keep its present values}
      dry_run: *dry-run
    mcp_tools:
      - {<<: *server, tool: upgrade_helm_chart, arguments: *from-chart}
    scripts:
      - helm upgrade {{install}} {{release}} {{chart}} {{namespace}} {{reuse_values}} {{values}} {{set}} {{version}} {{repo}} {{dry_run}}

  helm.rollback:
    <<: *helm
    description: Roll a Helm release back to an earlier revision
    examples: ["roll back the helm release {{release}}", "helm rollback {{release}} {{revision}}", "undo the last helm upgrade of {{release}}", "回滚 helm 发布 {{release}}"]
    parameters:
      <<: *release
      revision: {type: integer, minimum: 1, description: The revision to return to}
    scripts:
      - helm rollback {{release}} {{revision}} {{namespace}}

  helm.uninstall:
    <<: *helm
    description: Uninstall a Helm release
    examples: ["uninstall the helm release {{release}}", "helm uninstall {{release}}", "remove the {{release}} chart from the cluster", "卸载 helm 发布 {{release}}"]
    effect: destructive
    parameters: *release
    preview: {run: "helm history {{release}} {{namespace}}", timeout: 10}
    mcp_tools:
      - {<<: *server, tool: uninstall_helm_chart, arguments: {name: "{{release}}", namespace: "{{namespace}}"}}
    scripts:
      - helm uninstall {{release}} {{namespace}}

  helm.template:
    <<: *helm
    description: Render a Helm chart's manifests without installing it
    examples: ["render the chart {{chart}}", "helm template {{chart}}", "what yaml does the chart {{chart}} produce", "渲染 chart {{chart}}"]
    effect: safe
    parameters: *chart
    scripts:
      - helm template {{chart}} {{values}} {{set}} {{version}} {{repo}}

  helm.search:
    <<: *helm
    description: Search the added Helm repositories for a chart
    examples: ["search helm for {{name}}", "helm search repo {{name}}", "is there a chart for {{name}}", "搜索 chart {{name}}"]
    effect: safe
    parameters:
      name: {format: word, required: true, description: What to look for}
      versions: {type: boolean, flag: --versions, description: List every version}
    scripts:
      - helm search repo {{name}} {{versions}}

  helm.add_repo:
    <<: *helm
    description: Add a Helm chart repository
    examples: ["add the helm repo {{name}} at {{url}}", "helm repo add {{name}} {{url}}", "register {{url}} as chart repository {{name}}", "添加 helm 仓库 {{name}} {{url}}"]
    parameters:
      name: {<<: *name, required: true, description: What to call it}
      url: {type: url, required: true, description: Its address}
    scripts:
      - helm repo add {{name}} {{url}}

  helm.update_repos:
    <<: *helm
    description: Refresh the lists of charts in the Helm repositories
    examples: [update the helm repos, helm repo update, refresh the chart index, 更新 helm 仓库]
    scripts:
      - helm repo update
