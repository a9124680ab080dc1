x-cargo: &cargo
  when: {program: cargo}
  hint: Install Rust, which comes with Cargo.
  runs_project_code: true

capabilities:
  cargo.run:
    <<: *cargo
    description: Build and run the Rust program
    examples: [run the rust program, cargo run, "run the {{bin}} binary with cargo", 运行 Rust 程序]
    parameters:
      release: {type: boolean, flag: --release, description: Optimized}
      bin: {format: word, flag: --bin, description: The binary}
      example: {format: word, flag: --example, description: The example}
      package: {format: word, flag: -p, description: The workspace's crate}
      features: {type: "list[string]", format: word, flag: --features, description: Features to turn on}
    scripts:
      - cargo run {{release}} {{package}} {{bin}} {{example}} {{features}}

  cargo.doc:
    <<: *cargo
    description: Build the Rust crate's documentation
    examples: [build the rust docs, cargo doc, generate the crate's documentation, 生成 Rust 文档]
    parameters:
      open: {type: boolean, flag: --open, description: Open it in the browser}
      no_deps: {type: boolean, flag: --no-deps, description: Without its dependencies}
    scripts:
      - cargo doc {{no_deps}} {{open}}

  cargo.bench:
    <<: *cargo
    description: Run the Rust benchmarks
    examples: [run the rust benchmarks, cargo bench, "benchmark {{name}} with cargo", 运行 Rust 基准测试]
    effect: safe
    parameters:
      name: {format: word, description: Only those with this in their name}
    scripts:
      - cargo bench {{name}}

  cargo.clean:
    <<: *cargo
    description: Remove what Cargo has built
    examples: [clean the cargo build, cargo clean, clear rust's build artifacts, 清理 Cargo 构建产物]
    scripts:
      - cargo clean

  cargo.install:
    <<: *cargo
    description: Install a Rust program with Cargo
    examples: ["install {{crates}} with cargo", "cargo install {{crates}}", "get the rust tool {{crates}}", "用 cargo 安装 {{crates}}"]
    parameters:
      crates: {type: "list[string]", format: word, required: true, description: The crates}
      locked: {type: boolean, flag: --locked, description: With their own lock files}
    scripts:
      - cargo install {{locked}} {{crates}}
