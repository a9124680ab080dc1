x-go: &go
  when: {program: go}
  hint: Install Go.
  runs_project_code: true

capabilities:
  go.run:
    <<: *go
    description: Build and run the Go program
    examples: [run the go program, "go run {{path}}", "start {{path}} with go", 运行 Go 程序]
    parameters:
      path: {type: path, exists: true, default: ., description: The file or package}
      race: {type: boolean, flag: -race, description: With the race detector}
    scripts:
      - {run: "go run {{race}} {{path}}", when: {parameter: {path: [".*", "/*", "*.go"]}}}
      - go run {{race}} ./{{path}}

  go.tidy:
    <<: *go
    description: Add what is missing to go.mod, and drop what is unused
    examples: [tidy the go modules, go mod tidy, clean up go.mod, 整理 Go 依赖]
    undo: {paths: ["{{ProjectRoot}}/go.mod", "{{ProjectRoot}}/go.sum"]}
    scripts:
      - go mod tidy

  go.vendor:
    <<: *go
    description: Copy the Go dependencies into the vendor folder
    examples: [vendor the go dependencies, go mod vendor, refresh the vendor folder, 把 Go 依赖放进 vendor]
    scripts:
      - go mod vendor

  go.generate:
    <<: *go
    description: Run the Go code generators
    examples: [run the go generators, go generate, regenerate the generated go code, 运行 go generate]
    in_project: true
    scripts:
      - go generate ./...

  go.install:
    <<: *go
    runs_project_code: false
    description: Install a Go program by its module path
    examples: ["install {{module}} with go", "go install {{module}}", "get the go tool {{module}}", "用 go 安装 {{module}}"]
    parameters:
      module: {format: word, required: true, description: The program's module path}
    scripts:
      - {run: "go install {{module}}", when: {parameter: {module: ["*@*", ".*"]}}}
      - go install {{module}}@latest

  go.cross_build:
    <<: *go
    description: Build the Go program for another operating system or processor
    examples: ["cross compile the go program for {{os}}", "GOOS={{os}} GOARCH={{arch}} go build {{output}}", "build a {{os}} binary with go", "把 Go 程序交叉编译到 {{os}}"]
    parameters:
      os: {choices: {linux: [], windows: [], darwin: [macos, mac], freebsd: []}, required: true, description: The system}
      arch: {choices: {amd64: [x86_64], arm64: [aarch64], arm: [], "386": []}, default: amd64, description: The processor}
      output: {type: path, exists: false, output: true, flag: -o, description: The new file}
    scripts:
      - env GOOS={{os}} GOARCH={{arch}} go build {{output}}
