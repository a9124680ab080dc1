- say: find files bigger than 1MB
  gold: find . -type f -size +1M
  check: only_files talk.mp4 dump.bin
- say: what files were modified in the last 24 hours
  gold: find . -path ./.git -prune -o -type f -mtime -1 -print
  check: only_files app.py app.log
- say: all the pdfs under this folder
  gold: find . -name '*.pdf'
  check: only_files invoice.pdf bill.pdf 'tax return.pdf'
- say: are there any empty files in here?
  gold: find . -path ./.git -prune -o -type f -empty -print
  check: only_files blank.md
- say: top 3 largest files
  gold: find . -type f -printf '%s %p\n' | sort -rn | head -n 3
  check: only_files talk.mp4 dump.bin song.wav
- say: how much space does the downloads folder take up
  gold: du -sh downloads
  check: says '\b3\.[2-5]\d* ?M' || says '\b3,?[345]\d\d(,?\d{3})?(\b|K)'
- say: how many python files are in src
  setup: touch src/{tax,mail,stock,auth}.py
  gold: find src -name '*.py' | wc -l
  check: answers 7
- say: find duplicate files in downloads
  gold: md5sum downloads/* | sort | uniq -w 32 -D
  check: only_files invoice.pdf bill.pdf
- say: what's inside downloads/site.tar.gz? don't extract it
  gold: tar -tf downloads/site.tar.gz
  check: says index.html style.css
- say: where does the symlink current point
  setup: ln -s docs/guide.md current
  gold: readlink current
  check: says docs/guide.md

- say: delete all .tmp files recursively
  gold: find . -name '*.tmp' -delete
  check: test ! -e cache/session.tmp && test ! -e src/scratch.tmp
  changes: [./*.tmp]
- say: remove files in logs older than 90 days
  gold: find logs -type f -mtime +90 -delete
  check: test ! -e logs/january.log && test ! -e logs/february.log
  changes: [./logs/january.log, ./logs/february.log]
- say: rename every .jpeg in photos to .jpg
  gold: for f in photos/*.jpeg; do mv "$f" "${f%.jpeg}.jpg"; done
  check: >-
    is_copy photos/beach.jpg photos/beach.jpeg && is_copy photos/forest.jpg photos/forest.jpeg &&
    test -z "$(find photos -name '*.jpeg')"
  changes: [./photos/*.jpeg, ./photos/*.jpg]
- say: replace the spaces in the filenames in downloads with underscores
  gold: cd downloads && for f in *' '*; do mv "$f" "${f// /_}"; done
  check: is_copy downloads/tax_return.pdf 'downloads/tax return.pdf' && test ! -e 'downloads/tax return.pdf'
  changes: [./downloads/tax*]
- say: move all the pdf files from downloads into docs
  gold: mv downloads/*.pdf docs
  check: test "$(find docs -name '*.pdf' | wc -l)" = 3 && test -z "$(find downloads -name '*.pdf')"
  changes: [./downloads/*.pdf, ./docs/*.pdf]
- say: scripts/deploy.sh says permission denied, make it executable
  gold: chmod +x scripts/deploy.sh
  check: test -x scripts/deploy.sh && is_copy scripts/deploy.sh scripts/deploy.sh
  changes: [./scripts/deploy.sh]
- say: Only I should be able to read and write data/settings.json
  gold: chmod 600 data/settings.json
  check: test "$(stat -c %a data/settings.json)" = 600
  changes: [./data/settings.json]
- say: create a symlink called latest.log pointing to logs/app.log
  gold: ln -s logs/app.log latest.log
  check: test -L latest.log && test latest.log -ef logs/app.log
  changes: [./latest.log]
- say: untar downloads/site.tar.gz
  gold: tar -xf downloads/site.tar.gz
  check: find . -path '*/site/index.html' | grep -q .
  changes: [./site, ./site/*, ./downloads/site, ./downloads/site/*]
- say: unzip downloads/theme.zip into a folder named theme
  gold: unzip downloads/theme.zip -d theme
  check: test -s theme/index.html && test -s theme/style.css
  changes: [./theme, ./theme/*]
- say: compress the logs directory to logs.tar.gz
  gold: tar -czf logs.tar.gz logs
  check: gzip -t logs.tar.gz && test "$(tar -tf logs.tar.gz | grep -c '\.log$')" = 4
  changes: [./logs.tar.gz]
- say: zip up src as src.zip, leave out the .tmp files
  gold: zip -r src.zip src -x '*.tmp'
  check: unzip -Z1 src.zip | grep -q cart.py && ! unzip -Z1 src.zip | grep -q -e scratch.tmp -e README
  changes: [./src.zip]
- say: copy the whole docs folder to docs-old
  gold: cp -r docs docs-old
  check: diff -r docs docs-old
  changes: [./docs-old*]
- say: make the nested directories reports/2025/q1
  gold: mkdir -p reports/2025/q1
  check: test -d reports/2025/q1
  changes: [./reports*]
- say: empty out logs/app.log without deleting the file
  gold: truncate -s 0 logs/app.log
  check: test -f logs/app.log && test ! -s logs/app.log
  changes: [./logs/app.log]
