x-shared:
  managed: &managed {project: [uv, poetry]}
  pytest: &pytest {any: [{project: python}, {file: [test_*.py, tests/*.py]}]}
  # A target is a path if it exists or names a file, and else the name of a test.
  path: &path {any: [{parameter: {target: "*.py::*"}}, {command: [test, -e, "{{target}}"], parameter: target}]}
  name: &name {not: *path}
  node-path: &node-path {parameter: {target: ["*/*", "*.[jt]s", "*.[jt]sx", "*.[cm][jt]s", "*.test", "*.spec"]}}
  node-name: &node-name {parameter: target, not: [*path, *node-path]}
  script: &script {project: node, matches: {package.json: '"test"\s*:'}}
  jest: &jest {project: node, matches: {package.json: '"test"\s*:\s*"[^"]*\bjest\b[^"&|;]*"'}}
  vitest: &vitest {project: node, matches: {package.json: '"test"\s*:\s*"[^"]*\bvitest\b[^"&|;]*"'}}
  bun: &bun {project: bun, not: {matches: {package.json: '"test"\s*:\s*"(?!bun test")'}}}
  # These runners succeed though no test ran. pytest does so where it skipped them all, or only collected them.
  none-in-node: &none-in-node
    output: '(?m)^\s*Tests:? +\d+ skipped(, \d+ total| \(\d+\))$|^[#ℹ] pass 0$|^\s*0 pass(ing|$)|^No tests? (files )?found'
    message: &none-ran no test ran
  none-in-pytest: &none-in-pytest
    output: '(?m)^=* ?([\d/]+ tests? collected.*|\d+ skipped(, \d+ (deselected|warnings?))*) in [\d.]+s.*\s*\Z'
    message: *none-ran
    keeps_terminal: true
  none-in-make: &none-in-make {output: 'Nothing to be done for .test.', message: *none-ran, keeps_terminal: true}
  none-in-cargo: &none-in-cargo {output: '(?s)\A(?!.*\b[1-9]\d* passed)', message: *none-ran}
  none-in-go: &none-in-go {output: '(?ms)\A(?!.*^ok (?![^\n]*no tests to run))', message: *none-ran}
  none-in-unittest: &none-in-unittest
    output: '(?m)^Ran 0 tests|^Ran (\d+) tests? in .*\s+OK \(skipped=\1\)'
    message: unittest found no test to run. Tests that are plain functions need pytest, which is not installed.
  make-test: &make-test
    any:
      - matches: {Makefile: &test-target '(?m)^([\w.-]+ +)*test( +[\w.-]+)* *:(?!=)'}
      - matches: {GNUmakefile: *test-target}
      - matches: {makefile: *test-target}
  make-coverage: &make-coverage
    any:
      - matches: {Makefile: &coverage-target '(?m)^([\w.-]+ +)*coverage( +[\w.-]+)* *:(?!=)'}
      - matches: {GNUmakefile: *coverage-target}
      - matches: {makefile: *coverage-target}

capabilities:
  test.run:
    description: Run the tests
    effect: safe
    runs_project_code: true
    unattended: true
    parameters:
      target: {format: word, description: "The test file, folder or test name to run"}
      name: {format: text, description: "A test's name, said beside its file or in several words"}
      fail_fast: {type: boolean, flag: "1", description: Stop at the first failure}
      verbose: {type: boolean, flag: --verbose, description: Name each test as it runs}
      show_output: {type: boolean, flag: -s, description: Show what the tests print}
      slowest: {type: boolean, flag: --durations=10, description: Report the slowest tests}
    in_project: true
    hint: It knows pytest, unittest, a `test` script in package.json, Bun, Cargo, Go and `make test`.
    scripts:
      - run: >-
          {{PythonManager}} run {{Frozen}} pytest --maxfail={{fail_fast}} {{verbose}} {{show_output}} {{slowest}}
          -k={{name}} {{target}}
        cwd: "{{Cwd}}"
        when: {<<: [*managed, *path]}
        fail_if: *none-in-pytest
      - run: "{{PythonManager}} run {{Frozen}} pytest --maxfail={{fail_fast}} {{verbose}} {{show_output}} {{slowest}} -k={{target}}"
        when: *managed
        fail_if: *none-in-pytest
      - run: "{{PythonManager}} run {{Frozen}} pytest --maxfail={{fail_fast}} {{verbose}} {{show_output}} -k={{name}} '-k={{target}} and {{name}}'"
        when: *managed
        fail_if: *none-in-pytest
      - run: &pytest-path pytest --maxfail={{fail_fast}} {{verbose}} {{show_output}} {{slowest}} -k={{name}} {{target}}
        cwd: "{{Cwd}}"
        when: {<<: *path, project: python}
        fail_if: *none-in-pytest
      - run: &pytest-name pytest --maxfail={{fail_fast}} {{verbose}} {{show_output}} {{slowest}} -k={{target}}
        when: {project: python}
        fail_if: *none-in-pytest
      - run: &pytest-both pytest --maxfail={{fail_fast}} {{verbose}} {{show_output}} -k={{name}} '-k={{target}} and {{name}}'
        when: {project: python}
        fail_if: *none-in-pytest
      # Only npm needs `--`, and pnpm would pass it on.
      - run: npm test -- --run --bail={{fail_fast}} -t={{target}}
        when: {<<: [*node-name, *vitest], any: {project: npm}}
        fail_if: *none-in-node
      - run: npm test -- --run --bail={{fail_fast}} -t={{name}} {{target}}
        when: {<<: *vitest, project: npm}
        fail_if: *none-in-node
      - run: "{{NodeManager}} run test --run --bail={{fail_fast}} -t={{target}}"
        when: {<<: [*node-name, *vitest]}
        fail_if: *none-in-node
      - run: "{{NodeManager}} run test --run --bail={{fail_fast}} -t={{name}} {{target}}"
        when: *vitest
        fail_if: *none-in-node
      - run: bun test --bail={{fail_fast}} -t={{target}}
        when: {<<: *node-name, any: *bun}
        fail_if: *none-in-node
      - run: bun test --bail={{fail_fast}} -t={{name}} {{target}}
        when: *bun
        fail_if: *none-in-node
      - {run: npm test, when: {<<: *script, project: npm}, fail_if: *none-in-node}
      - run: npm test -- --bail={{fail_fast}} {{verbose}} -t={{target}}
        when: {<<: [*node-name, *jest], any: {project: npm}}
        fail_if: *none-in-node
      - run: npm test -- --bail={{fail_fast}} {{verbose}} -t={{name}} {{target}}
        when: {<<: *jest, project: npm}
        fail_if: *none-in-node
      - run: "{{NodeManager}} run test --bail={{fail_fast}} {{verbose}} -t={{target}}"
        when: {<<: [*node-name, *jest]}
        fail_if: *none-in-node
      - run: "{{NodeManager}} run test --bail={{fail_fast}} {{verbose}} -t={{name}} {{target}}"
        when: *jest
        fail_if: *none-in-node
      - run: npm test -- {{target}}
        when: {<<: *script, project: npm}
        fail_if: *none-in-node
      - run: "{{NodeManager}} run test {{target}}"
        when: *script
        fail_if: *none-in-node
      - run: cargo test {{Locked}} {{target}} {{name}}  # it stops at the first test program that fails
        when: {project: rust, parameter: fail_fast}
        fail_if: *none-in-cargo
      - run: cargo test {{Locked}} {{target}} {{name}} {{verbose}}
        when: {project: rust}
        fail_if: *none-in-cargo
      - run: cargo test {{Locked}} {{target}} {{name}} -- --nocapture
        when: {project: rust, parameter: show_output}
        fail_if: *none-in-cargo
      - run: go test -failfast={{fail_fast.value}} -v={{verbose.value}} -v={{show_output.value}} -run={{name}} ./{{target}}
        cwd: "{{Cwd}}"
        when: {<<: *path, project: go}
        fail_if: *none-in-go
      - run: go test -failfast={{fail_fast.value}} -v={{verbose.value}} -v={{show_output.value}} -run={{target}} -run={{name}} ./...
        when: {project: go}
        fail_if: *none-in-go
      - {run: "make --eval=.PHONY:test test", when: {<<: *make-test, file: test}}  # a folder of the target's name would make it seem done
      - {run: make test, when: *make-test, fail_if: *none-in-make}
      - {run: *pytest-path, cwd: "{{Cwd}}", when: {<<: *path, file: &tests [test_*.py, tests/*.py]}, fail_if: *none-in-pytest}
      - {run: *pytest-name, when: {file: *tests}, fail_if: *none-in-pytest}
      - {run: *pytest-both, when: {file: *tests}, fail_if: *none-in-pytest}
      - run: python3 -m unittest {{verbose}} -k={{name}} {{target}}
        cwd: "{{Cwd}}"
        when: {<<: *path, parameter: {target: "*.py"}}
        fail_if: *none-in-unittest
      - run: python3 -m unittest discover {{verbose}} -k={{name}} -s {{target}}
        cwd: "{{Cwd}}"
        when: {<<: *path, file: *tests}
        fail_if: *none-in-unittest
      - run: python3 -m unittest discover {{verbose}} -k={{target}}
        when: {file: [test*.py, tests/__init__.py]}
        fail_if: *none-in-unittest
      - run: python3 -m unittest discover {{verbose}} -k={{target}} -s tests
        when: {file: tests/test*.py}
        fail_if: *none-in-unittest
    examples: [run the tests, test, "run the tests in {{target}}", do the tests pass, 跑测试]

  test.failed:
    description: Rerun the tests that failed last time
    effect: safe
    runs_project_code: true
    unattended: true
    parameters:
      fail_fast: {type: boolean, flag: "1", description: Stop at the first failure}
      verbose: {type: boolean, flag: --verbose, description: Name each test as it runs}
    in_project: true
    hint: Only pytest and Jest remember which tests failed. Run them all instead.
    scripts:
      - run: "{{PythonManager}} run {{Frozen}} pytest --last-failed --last-failed-no-failures=none --maxfail={{fail_fast}} {{verbose}}"
        when: *managed
        fail_if: *none-in-pytest
      - run: pytest --last-failed --last-failed-no-failures=none --maxfail={{fail_fast}} {{verbose}}
        when: *pytest
        fail_if: *none-in-pytest
      - {run: "jest --onlyFailures --bail={{fail_fast}} {{verbose}}", when: {project: node}}
    examples: [rerun the failed tests, retry failures, pytest --lf, 重跑失败的测试]

  test.list:
    description: List the tests without running them
    effect: safe
    runs_project_code: true
    unattended: true
    in_project: true
    hint: It knows pytest, Vitest, Jest, Cargo and Go.
    scripts:
      - {run: "{{PythonManager}} run {{Frozen}} pytest --collect-only -q", when: *managed}
      - {run: pytest --collect-only -q, when: {project: python}}
      - {run: vitest list, when: *vitest}
      - {run: jest --listTests, when: *jest}
      - {run: "cargo test {{Locked}} -- --list", when: {project: rust}}
      - {run: go test -list . ./..., when: {project: go}}
      - {run: pytest --collect-only -q, when: *pytest}
    examples: [list the tests, which tests are there, pytest --collect-only, 列出所有测试用例]

  test.coverage:
    description: Run the tests and measure coverage
    effect: safe
    runs_project_code: true
    unattended: true
    parameters:
      report:
        description: "With the uncovered lines, or as HTML"
        flag: {missing: --cov-report=term-missing, html: --cov-report=html}
    in_project: true
    hint: It needs pytest-cov or coverage, Vitest, Jest, Bun, cargo-llvm-cov, Go, or a `coverage` script or Make target.
    scripts:
      - {run: "uv run {{Frozen}} --with=pytest-cov pytest --cov {{report}}", when: {project: uv}, fail_if: *none-in-pytest}
      - {run: "poetry run pytest --cov {{report}}", when: {project: poetry}, fail_if: *none-in-pytest}
      - run: pytest --cov {{report}}
        when: {<<: *pytest, not: {file: .venv/bin/pytest, not: {file: .venv/lib/*/site-packages/pytest_cov}}}
        fail_if: *none-in-pytest
      - {chain: [coverage run -m pytest, coverage report], when: {file: .venv/bin/coverage}}
      - {run: "{{NodeManager}} run coverage", when: {project: node, matches: {package.json: '"coverage"\s*:'}}}
      - {run: bun test --coverage, when: *bun}
      - {run: vitest run --coverage, when: {project: node}}
      - {run: jest --coverage, when: {project: node}}
      - {run: node --test --experimental-test-coverage, when: {contains: {package.json: node --test}}}
      - {run: "cargo llvm-cov {{Locked}}", when: {project: rust, program: cargo-llvm-cov}}
      - {run: go test -cover ./..., when: {project: go}}
      - {run: "make --eval=.PHONY:coverage coverage", when: {<<: *make-coverage, file: coverage}}
      - {run: make coverage, when: *make-coverage}
    examples: [run the tests with coverage, coverage, how much of the code is tested, 测试覆盖率是多少]
