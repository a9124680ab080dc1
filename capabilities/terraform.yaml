x-terraform: &terraform
  when: {program: terraform}
  hint: Install Terraform.
  runs_project_code: true  # its providers are programs that the configuration chooses
x-inputs: &inputs
  target: {type: "list[string]", format: word, flag: -target=, description: Only these resources}
  var_file: {type: path, exists: file, flag: -var-file=, description: A file of variables}
  vars: {type: "list[string]", format: word, pattern: '^[^=]+=', expects: name=value, flag: -var, description: "Variables, as name=value"}

capabilities:
  terraform.init:
    <<: *terraform
    description: Initialize a Terraform folder, and download its providers
    examples: [initialize terraform, terraform init, download the terraform providers, 初始化 terraform]
    parameters:
      upgrade: {type: boolean, flag: -upgrade, description: Take newer providers and modules}
      reconfigure: {type: boolean, flag: -reconfigure, description: Set the backend up anew}
    scripts:
      - terraform init {{upgrade}} {{reconfigure}}

  terraform.plan:
    <<: *terraform
    description: Show what Terraform would change
    examples: [what would terraform change, terraform plan, preview the infrastructure changes, 预览 terraform 变更]
    effect: safe
    parameters:
      <<: *inputs
      destroy: {type: boolean, flag: -destroy, description: What destroying would remove}
      drift: {type: boolean, flag: -refresh-only, description: Only what changed outside Terraform}
      output: {type: path, exists: false, output: true, flag: -out=, description: A new file to save the plan in}
    scripts:
      - terraform plan {{destroy}} {{drift}} {{output}} {{target}} {{var_file}} {{vars}}

  # Terraform shows its own plan and asks again, unless it is told not to.
  terraform.apply:
    <<: *terraform
    description: Apply Terraform's changes to the infrastructure
    examples: [apply the terraform changes, terraform apply, provision the infrastructure, 应用 terraform 变更]
    effect: destructive
    parameters:
      <<: *inputs
      replace: {format: word, flag: -replace=, description: A resource to recreate}
      auto_approve: &approve {type: boolean, flag: -auto-approve, description: Without Terraform's own question}
      plan: {type: path, exists: file, description: A saved plan}
    # Terraform shows its plan and asks by itself, but not for a saved plan or with -auto-approve.
    preview:
      run:
        - sh
        - -c
        - >-
          terraform workspace show; if [ "$PLAN" ]; then terraform show -no-color "$PLAN";
          elif [ "$1" = -auto-approve ]; then shift; terraform plan -input=false -lock=false -no-color "$@"; fi
          | grep -E '^  # |^Plan:|^No changes'
        - sh
        - "{{auto_approve}}"
        - "{{replace}}"
        - "{{target}}"
        - "{{var_file}}"
        - "{{vars}}"
      env: {PLAN: "{{plan}}"}
      timeout: 300
    scripts:
      - terraform apply {{auto_approve}} {{replace}} {{target}} {{var_file}} {{vars}} {{plan}}

  terraform.destroy:
    <<: *terraform
    description: Destroy the infrastructure that Terraform manages
    examples: [destroy the terraform infrastructure, terraform destroy, tear down what terraform created, 销毁 terraform 资源]
    effect: destructive
    parameters: {<<: *inputs, auto_approve: *approve}
    preview: {run: "terraform state list {{target.value}}", timeout: 60}
    scripts:
      - terraform destroy {{auto_approve}} {{target}} {{var_file}} {{vars}}

  terraform.validate:
    <<: *terraform
    description: Check that the Terraform configuration is valid
    examples: [validate the terraform config, terraform validate, are my tf files correct, 校验 terraform 配置]
    effect: safe
    scripts:
      - terraform validate

  terraform.format:
    <<: *terraform
    runs_project_code: false
    description: Format the Terraform files
    examples: [format the terraform files, terraform fmt, tidy up my tf files, 格式化 terraform 文件]
    preview: terraform fmt -recursive -write=false
    undo: [{git: untracked}, {paths: .}]
    scripts:
      - terraform fmt -recursive

  terraform.output:
    <<: *terraform
    description: Show Terraform's output values
    examples: [show the terraform outputs, "terraform output {{name}}", "value of the terraform output {{name}}", 查看 terraform 输出]
    effect: safe
    as_tool: confirm
    parameters:
      name: {format: word, description: Only this output}
      json: {type: boolean, flag: -json, description: As JSON}
    scripts:
      - terraform output {{json}} {{name}}

  terraform.state:
    <<: *terraform
    description: List the resources in Terraform's state, or show one
    examples: [list the terraform resources, terraform state list, "terraform state show {{resource}}", 列出 terraform 管理的资源]
    effect: safe
    as_tool: confirm
    parameters:
      resource: {format: word, description: The resource's address}
    scripts:
      - {run: "terraform state show {{resource}}", when: {parameter: resource}}
      - terraform state list

  terraform.workspaces:
    <<: *terraform
    description: List the Terraform workspaces, marking the current one
    examples: [list terraform workspaces, terraform workspace list, which terraform workspace am I in, 列出 terraform 工作区]
    effect: safe
    scripts:
      - terraform workspace list

  terraform.use_workspace:
    <<: *terraform
    description: Switch to a Terraform workspace
    examples: ["switch to the terraform workspace {{name}}", "terraform workspace select {{name}}", "use the {{name}} workspace in terraform", "切换到 terraform 工作区 {{name}}"]
    parameters:
      name: {format: word, required: true, description: The workspace}
      create: {type: boolean, default: false, flag: {true: new, false: select}, description: Create it first}
    scripts:
      - terraform workspace {{create}} {{name}}
