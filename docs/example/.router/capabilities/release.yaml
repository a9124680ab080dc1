workflows:
  release:
    description: Check, build, tag and publish a new version
    examples:
      - release version {{version}}
      - release {{version}}
      - publish version {{version}}
      - cut release {{version}}
    parameters:
      version: {format: word, required: true}
    timeout: 600
    steps:
      - id: tags
        run: git tag --list "v*"
        effect: safe
      - id: version
        needs: tags
        call: "@tool://check_version"
        with: {version: "{{version}}", tags: "{{steps.tags.output}}"}
      - id: test
        call: make.test
      - id: build
        needs: [version, test]
        shell: mkdir -p "$(dirname "$ARCHIVE")" && git archive --output "$ARCHIVE" HEAD
        cwd: "@project://"
        env: {ARCHIVE: "{{stem}}-{{steps.version.output}}.tar.gz"}
        undo: rm {{stem}}-{{steps.version.output}}.tar.gz
      - id: verify
        call: "@skill://verify-archive"
        with: {archive: "{{stem}}-{{steps.version.output}}.tar.gz"}
      - id: tag
        call: release.tag
        with: {version: "{{steps.version.output}}"}
        undo: git tag --delete v{{steps.version.output}}
      - id: push
        run: git push --quiet --atomic origin HEAD v{{steps.version.output}}
        when: {command: git remote get-url origin}
        timeout: 60
        retries: 2
        backoff: 0.2
    on_failure: echo "{{package}} {{version}} was not released"

capabilities:
  release.tag:
    description: Tag this commit as a version
    parameters:
      version: {format: word, required: true}
    scripts:
      - run: git tag --annotate v{{version}} --message "{{package}} {{version}}, from {{commit}} on {{Date}}"

rules:
  clean-tree:
    shell: test -z "$(git status --porcelain)"
    message: Commit your changes first
    applies_to: [release, release.tag]
  off-main:
    when: {not: {branch: main}}
    action: confirm
    message: Releases usually come from main
    applies_to: release

hooks:
  record:
    run: [python3, "@project://scripts/record.py", "@project://releases.log"]
    on: [after, on_error]
    applies_to: release
