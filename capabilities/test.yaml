capabilities:
  test.run:
    description: Run the tests
    effect: safe
    runs_project_code: true
    unattended: true
    parameters:
      target: {format: word, description: "The test file, folder or test name to run"}
    in_project: true
    hint: It knows pytest, unittest, a `test` script in package.json, Cargo, Go and `make test`.
    scripts:
      # A target is a path if it exists or names a file, and else the name of a test.
      - run: uv run pytest {{target}}
        cwd: "{{Cwd}}"
        when: &path
          project: uv
          parameter: target
          any: [{parameter: {target: "*.py::*"}}, {command: [test, -e, "{{target}}"]}]
      - {run: "uv run pytest -k={{target}}", when: {project: uv}}
      - {run: "poetry run pytest {{target}}", cwd: "{{Cwd}}", when: {<<: *path, project: poetry}}
      - {run: "poetry run pytest -k={{target}}", when: {project: poetry}}
      - {run: "pytest {{target}}", cwd: "{{Cwd}}", when: {<<: *path, project: python}}
      - {run: "pytest -k={{target}}", when: {project: python}}
      - run: pnpm run test {{target}}
        when: &test-script {project: pnpm, matches: {package.json: '"test"\s*:'}}
      - {run: "yarn run test {{target}}", when: {<<: *test-script, project: yarn}}
      - {run: npm test, when: {<<: *test-script, project: npm}}
      - {run: "npm test -- {{target}}", when: {<<: *test-script, project: npm}}
      - {run: "cargo test {{target}}", when: {project: rust}}
      - {run: "go test ./{{target}}", cwd: "{{Cwd}}", when: {<<: *path, project: go}}
      - {run: "go test -run={{target}} ./...", when: {project: go}}
      - {run: make test, when: {matches: {Makefile: '(?m)^test *:'}}}
      - {run: "pytest {{target}}", cwd: "{{Cwd}}", when: {<<: *path, project: [], file: &tests [test_*.py, tests/*.py]}}
      - {run: "pytest -k={{target}}", when: {file: *tests}}
      - {run: "python3 -m unittest discover -k={{target}}", when: {file: [test*.py, tests/__init__.py]}}
      - {run: "python3 -m unittest discover -k={{target}} -s tests", when: {file: tests/test*.py}}
    examples:
      - test
      - run the tests
      - pytest
      - npm test
      - cargo test
      - go test ./...
      - yarn test
      - make test
      - npx jest
      - vitest run
      - python -m unittest
      - bundle exec rspec
      - mvn test
      - unit tests please
      - do the specs pass?
      - is the suite green?
      - kick off the whole test suite
      - execute all automated test cases
      - check whether my change broke any tests
      - I need to know if the tests are still passing
      - fire off the unit tests
      - give the specs a spin
      - launch the test runner
      - exercise the regression suite
      - can you test this project for me
      - do a full test pass
      - run every test again from scratch
      - discover and execute the project's tests and report the results
      - trigger a local test run
      - let's see how the testsuite does
      - run UTs
      - put the code through its tests
      - test {{target}}
      - pytest {{target}}
      - cargo test {{target}}
      - go test {{target}}
      - npm test -- {{target}}
      - jest {{target}}
      - python -m pytest -q {{target}}
      - run only the tests in {{target}}
      - does {{target}} pass?
      - execute the {{target}} spec
      - "{{target}} tests, please"
      - just run the single test case {{target}}
      - I want the tests matching {{target}} executed
      - for {{target}}, kick off the unit tests
      - verify that the {{target}} tests succeed
      - are the specs under {{target}} green
      - invoke the test harness on {{target}}
      - try the {{target}} suite
      - run all the tests
      - run the test suite
      - are the tests passing
      - do the tests pass
      - tests
      - run the tests in {{target}}
      - run the unit tests for the project
      - run tests from a specific file or directory
      - run tests whose names match a keyword
      - execute the tests of the current package
      - test everything
      - run the file {{target}} with the test runner
      - run the specs for me
      - 跑测试
      - 运行全部单元测试
      - 测试能通过吗
      - 帮我跑一遍单测
      - 执行整个测试套件
      - 看看用例是不是全绿
      - 测一下 {{target}}
      - 只运行 {{target}} 里的测试用例
      - "{{target}} 的单测过不过"
      - 对 {{target}} 执行测试
      - 运行测试
      - 测一下
      - 执行测试
      - 跑一遍用例
      - 测试过了没
      - 跑 {{target}} 的测试
    counter_examples:
      - test my internet speed
      - rerun tests whenever a file changes
      - run the benchmarks
      - run the dev server
    tests:
      - kick off the test suite for me
      - see whether the unit tests pass
      - {say: don't run the tests, match: false}

  test.failed:
    description: Rerun the tests that failed last time
    effect: safe
    runs_project_code: true
    unattended: true
    in_project: true
    hint: Only pytest and Jest remember which tests failed. Run them all instead.
    scripts:
      - {run: uv run pytest --last-failed --last-failed-no-failures=none, when: {project: uv}}
      - {run: poetry run pytest --last-failed --last-failed-no-failures=none, when: {project: poetry}}
      - {run: pytest --last-failed --last-failed-no-failures=none, when: {any: [{project: python}, {file: *tests}]}}
      - {run: jest --onlyFailures, when: {project: node}}
    examples:
      - rerun failed
      - retry failures
      - pytest --lf
      - pytest --last-failed
      - jest --onlyFailures
      - rspec --only-failures
      - ctest --rerun-failed
      - playwright test --last-failed
      - python -m pytest --lf -q
      - last failed
      - failed tests only
      - rerun the tests that failed
      - re-run just the failing specs
      - run the red tests again
      - give the broken tests another go
      - retest the failures
      - repeat the unsuccessful test cases
      - try the failing ones once more
      - only run what failed last time
      - do the previously failing tests pass now?
      - are those failed tests still failing?
      - I need to recheck the tests that didn't pass
      - re-execute only those test cases that failed in the preceding run
      - replay the last run's test failures
      - redo the failed unit tests
      - another shot at the specs that broke
      - run the reds
      - take a second pass at the failing tests
      - are the red tests green after my fix?
      - just the failures, not the whole suite
      - can you retry whichever tests errored
      - kick off the failed tests again
      - relaunch the tests that blew up
      - run the tests that bombed earlier
      - restrict the test run to prior failures
      - reattempt the non-passing tests
      - see if the busted tests work now
      - don't run everything, only the failed cases
      - let's have the failing subset run one more time
      - whatever tests fell over, run them again
      - retrigger the specs that went red
      - verify the earlier test failures are gone
      - I want a rerun of the failures
      - test again, failures only
      - execute the most recently failed tests
      - go back over the tests that crashed and run them
      - failing specs again please
      - reproduce the test failures from the previous run
      - run last time's broken test cases
      - rerun the failures
      - run the failed tests
      - run only the tests that failed in the last run
      - retry the failing tests
      - 重跑失败的测试
      - 只跑上次没过的用例
      - 把挂掉的单测再跑一遍
      - 重试失败用例
      - 之前失败的测试现在能过了吗
      - 重新执行未通过的测试
      - 跳过已通过的，只测失败的
      - 飘红的用例再来一次
      - 复测刚才报错的那几个测试
      - 仅运行上一轮失败的测试项
      - 再跑一次失败的测试
      - 只跑挂掉的用例
      - 没过的测试重试一下
    tests:
      - retry just the tests that broke
      - run last time's failing tests again
      - {say: run the whole test suite, match: false}

  test.coverage:
    description: Run the tests and measure coverage
    effect: safe
    runs_project_code: true
    unattended: true
    in_project: true
    hint: It needs pytest-cov or coverage, Vitest, Jest, cargo-llvm-cov, Go, or a `coverage` script or Make target.
    scripts:
      - {run: uv run --with=pytest-cov pytest --cov, when: {project: uv}}
      - {run: poetry run pytest --cov, when: {project: poetry}}
      - run: pytest --cov
        when:
          any: [{project: python}, {file: *tests}]
          not: {file: .venv/bin/pytest, not: {file: .venv/lib/*/site-packages/pytest_cov}}
      - {shell: coverage run -m pytest && coverage report, when: {file: .venv/bin/coverage}}
      - run: pnpm run coverage
        when: &coverage-script {project: pnpm, matches: {package.json: '"coverage"\s*:'}}
      - {run: yarn run coverage, when: {<<: *coverage-script, project: yarn}}
      - {run: npm run coverage, when: {<<: *coverage-script, project: npm}}
      - {run: vitest run --coverage, when: {project: node}}
      - {run: jest --coverage, when: {project: node}}
      - {run: node --test --experimental-test-coverage, when: {contains: {package.json: node --test}}}
      - {run: cargo llvm-cov, when: {project: rust, program: cargo-llvm-cov}}
      - {run: go test -cover ./..., when: {project: go}}
      - {run: make coverage, when: {matches: {Makefile: '(?m)^coverage *:'}}}
    examples:
      - coverage
      - cov
      - test coverage
      - code coverage report
      - pytest --cov
      - coverage run -m pytest
      - go test -cover ./...
      - jest --coverage
      - cargo tarpaulin
      - cargo llvm-cov
      - npm run coverage
      - vitest run --coverage
      - nyc npm test
      - c8 npm test
      - pytest --cov --cov-report=term-missing
      - run the tests with coverage
      - how much of the code is tested?
      - what's our coverage percentage?
      - which lines are not covered by tests
      - show untested code
      - measure line coverage
      - compute statement coverage for the suite
      - I need the coverage numbers
      - how well covered is this project
      - where are the gaps in our test coverage
      - run the specs with coverage instrumentation on
      - execute the test suite while recording which statements are reached
      - what fraction of the codebase do the tests exercise
      - get me the cov stats
      - calculate how much the unit tests cover
      - find the uncovered lines
      - which files have poor coverage
      - collect coverage data
      - tests plus coverage
      - generate a coverage summary
      - what percent of the source has tests hitting it
      - check the coverage level
      - can you gauge how thoroughly the tests cover the code
      - which code paths never get hit by the suite
      - per-file coverage breakdown
      - run tests w/ cov
      - I want to see what the tests miss
      - enable coverage and run the unit tests
      - is our coverage any good?
      - report covered versus missed lines
      - give me the coverage ratio
      - assess the reach of the tests over the source
      - how high is the test coverage right now
      - track coverage during a test run
      - coverage metrics please
      - check coverage
      - show the coverage
      - run tests and generate a coverage report
      - collect code coverage while running tests
      - what's the test coverage
      - what isn't tested
      - 覆盖率
      - 跑测试并统计覆盖率
      - 测试覆盖率是多少
      - 哪些代码没被测试覆盖
      - 生成代码覆盖率报告
      - 带覆盖率运行单测
      - 看看行覆盖情况
      - 单测覆盖了百分之多少的代码
      - 我想知道哪些行没测到
      - 测量用例对源码的覆盖程度
      - 看下覆盖率
      - 带覆盖率跑测试
      - 哪些代码没被测到
      - 生成覆盖率报告
    tests:
      - measure how much the tests cover
      - give me a test coverage report
      - {say: count the lines of code, match: false}
