# Values for the placeholders of the built-in examples, and the talk that surrounds requests. Model-written.
files: [README.md, Makefile, setup.cfg, main.go, old report.txt, lib/core.js, lib/api/routes.ts, src/cli.py,
  docs/intro.md, data/orders.csv, data/items.json, settings.yml, tests/test_cli.py, build/trace.log, site.zip,
  dump.tar.gz, assets/logo.png, scripts/run.sh, todo.txt, .env]
folders: [src, docs, data, tests, build, lib, assets, scripts, lib/api, src/, ./docs]
branches: [main, dev, staging, release/2.1, feature/search, bug-77, next]
tags: [v0.3.0, v2.1]
values:
  new path: [out, sandbox, archive, tmp/cache, vendor, reports, old_stuff, drafts, bundle.zip, copy.txt, lib/extra.js,
    ../elsewhere, /tmp/work, images, backup, photos/2024, dist, unpacked, incoming, exported]
  url: ["https://example.org/a?b=1", example.net, "localhost:3000", "http://127.0.0.1:8000/health",
    www.example.org/docs, "git@example.org:team/app.git"]
  integer: ["3", "5", "12", "40", "100", two, ten, twenty five, "7", "4000"]
  size: [10MB, 2 GB, 500kb]
  date-time: [yesterday, today, last week, monday, 2 weeks ago, 2024-05-01, 3 days ago, March 3 2024, this morning]
  time: [4pm, "09:30", noon, 11 am, "18:45"]
  timezone: [Lisbon, new york, UTC, PST, Seoul, berlin, Asia/Dubai, Sao Paulo, india]
  revision: [dev, main, v0.3.0, HEAD~2, 9fceb02, release/2.1]
  branch: [main, dev, staging, release/2.1, feature/search, bug-77, next]
  persona: [coach, owl]
  glob: ["*.ts", "*.log", .yml, "test_*", Dockerfile, index.html, config, invoice, "*.min.js", schema.sql, routes]
  word: [lodash, numpy, nginx, ffmpeg, my-app, api_v2, feature/cart, v3.0.1, sandbox, redis, cargo, spike, blog, python, chrome, postgres, java,
    "@scope/pkg", wip-auth, experiment, test_parse, node]
  string: [alice, Priya, Chen Wei, tom, Maria Lopez, billing, auth-service, Oslo, jdoe, gateway]
  text: [fix the login bug, update readme, add tests for the parser, wip, initial import, bump version to 2.0,
    "fix: handle empty input", remove unused files and tidy imports, show errors in the status bar, refactor cache layer,
    Add dark mode, work in progress, "don't crash on startup", "close #41", first draft of the docs, typo, cleanup,
    move config.py to lib, retry 3 times, 修复登录问题, 更新文档, half done]
  short text: [timeout, getUser, API_KEY, deprecated, Sign up, Submit, email, password, hello world, Next, search, Save,
    import os, parse_args, out of memory, First name, Log in, username, Accept cookies, "jo@example.org", error, FIXME,
    "12345", Settings, 登录, 用户名, "console.log", Add to cart, next, submit, cancel, title, open]
openings: ["please ", "can you ", "could you ", "hey, ", "ok ", "i want to ", "now ", "just ", "go ahead and ", "pls ",
  "quick, ", "before lunch, ", "the review is tomorrow so ", "something broke, ", "hmm ", "my teammate asked, ",
  "almost finished, ", "i'm confused, ", "sorry, ", "yo ", "ugh this is messy, ", "deadline is close, "]
closings: [" please", "?", " for me", " now", " thanks", ".", " real quick", " again", ", i forgot", " if possible",
  ", it's urgent", " first", " asap", " so i can continue", " already", " lol", " properly"]
