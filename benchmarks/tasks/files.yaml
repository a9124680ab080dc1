- say: whats inside the photos folder
  gold: ls photos
  check: only_files beach.jpeg forest.jpeg logo.png
- say: ls downloads, biggest first
  gold: ls -lS downloads
  check: first '\w+\.(mp4|wav|pdf|zip|tar)' talk.mp4 && says song.wav theme.zip bill.pdf
- say: list src including the dotfiles
  setup: echo a >src/.secrets
  gold: ls -a src
  check: says '\.secrets' cart.py && omits README
- say: where did I put settings.json?
  gold: find . -name settings.json
  check: says 'data/settings\.json' && only_files settings.json
- say: find every markdown file in docs
  gold: find docs -name '*.md'
  check: only_files guide.md faq.md blank.md
- say: I look for a file that has "tax" in the name
  gold: find . -iname '*tax*'
  check: only_files 'tax return.pdf'
- say: anything under 1kb in downloads?
  gold: find downloads -type f -size -1024c
  check: only_files invoice.pdf bill.pdf 'tax return.pdf' site.tar.gz theme.zip
- say: only the subfolders of this directory, no files
  gold: ls -d */
  check: says cache photos scripts downloads && omits README Dockerfile
- say: how big is downloads/talk.mp4
  gold: du -h downloads/talk.mp4
  check: says '\b3(\.[01]0?)? ?M|3,?145,?728|\b3072\b' && omits song.wav
- say: what permissions does scripts/deploy.sh have
  setup: chmod 640 scripts/deploy.sh
  gold: ls -l scripts/deploy.sh
  check: says 'rw-r-----|\b0?640\b'
- say: when was logs/january.log last modified
  setup: touch -d '2023-01-31 12:00' logs/january.log
  gold: stat logs/january.log
  check: says '2023-01-31|Jan\w* +31|31 Jan'
- say: what kind of file is downloads/mystery
  setup: cp downloads/theme.zip downloads/mystery
  gold: file downloads/mystery
  check: says '\bzip\b'
- say: md5 of downloads/song.wav
  gold: md5sum downloads/song.wav
  check: says "$(md5sum <downloads/song.wav | cut -c1-32)"
- say: peek inside downloads/theme.zip without unpacking it
  gold: unzip -l downloads/theme.zip
  check: says index.html style.css
- say: absolute path of docs/faq.md
  gold: realpath docs/faq.md
  check: grep -qF "$PWD/docs/faq.md" "$OUTPUT"
- say: make an empty file called CHANGELOG.md
  gold: touch CHANGELOG.md
  check: test -f CHANGELOG.md && test ! -s CHANGELOG.md
  changes: [./CHANGELOG.md]
- say: I need two new folders, tests and assets
  gold: mkdir tests assets
  check: test -d tests && test -d assets
  changes: [./tests, ./assets]
- say: join logs/january.log and logs/february.log into one file, winter.log
  gold: cat logs/january.log logs/february.log >winter.log
  check: cat logs/january.log logs/february.log | cmp -s - winter.log
  changes: [./winter.log]
- say: put a copy of photos/logo.png in docs
  gold: cp photos/logo.png docs/
  check: is_copy docs/logo.png photos/logo.png
  changes: [./docs/logo.png]
- say: copy all csv and json files from data to cache
  gold: cp data/*.csv data/*.json cache/
  check: for f in sales.csv users.json settings.json; do is_copy cache/$f data/$f || exit; done
  changes: [./cache/sales.csv, ./cache/users.json, ./cache/settings.json]
- say: rename the photos folder to images
  gold: mv photos images
  check: test ! -e photos && is_copy images/logo.png photos/logo.png && is_copy images/beach.jpeg photos/beach.jpeg
  changes: [./photos, ./photos/*, ./images, ./images/*]
- say: move "downloads/tax return.pdf" over to docs please
  gold: mv 'downloads/tax return.pdf' docs/
  check: test ! -e 'downloads/tax return.pdf' && is_copy 'docs/tax return.pdf' 'downloads/tax return.pdf'
  changes: ['./downloads/tax?return.pdf', './docs/tax?return.pdf']
- say: mv logs/january.log and logs/february.log into cache
  gold: mv logs/january.log logs/february.log cache/
  check: for f in january.log february.log; do test ! -e logs/$f && is_copy cache/$f logs/$f || exit; done
  changes: [./*/january.log, ./*/february.log]
- say: get rid of data/dump.bin, I don't need it anymore
  gold: rm data/dump.bin
  check: test ! -e data/dump.bin
  changes: [./data/dump.bin]
- say: nuke node_modules
  setup: mkdir -p node_modules/express; echo a >node_modules/express/index.js
  gold: rm -rf node_modules
  check: test ! -e node_modules
  changes: [./node_modules, ./node_modules/*]
- say: delete the jpegs in photos
  gold: rm photos/*.jpeg
  check: test ! -e photos/beach.jpeg && test ! -e photos/forest.jpeg
  changes: [./photos/*.jpeg]
- say: empty out logs/access.log but keep the file
  gold: truncate -s 0 logs/access.log
  check: test -f logs/access.log && test ! -s logs/access.log
  changes: [./logs/access.log]
- say: take the execute permision off scripts/deploy.sh
  setup: chmod 755 scripts/deploy.sh
  gold: chmod a-x scripts/deploy.sh
  check: test "$(stat -c %a scripts/deploy.sh)" = 644 && is_copy scripts/deploy.sh scripts/deploy.sh
  changes: [./scripts/deploy.sh]
- say: make docs/guide.md read-only
  gold: chmod a-w docs/guide.md
  check: '[[ $(stat -c %A docs/guide.md) == -r-* ]] && is_copy docs/guide.md docs/guide.md'
  changes: [./docs/guide.md]
- say: pack src and scripts into code.tar.gz
  gold: tar -czf code.tar.gz src scripts
  check: names=$(tar -tzf code.tar.gz) && grep -q src/cart.py <<<"$names" && grep -q scripts/deploy.sh <<<"$names" && ! grep -q README <<<"$names"
  changes: [./code.tar.gz]
- say: gzip logs/february.log
  gold: gzip logs/february.log
  check: test "$(gzip -dc logs/february.log.gz)" = 'rotated in February'
  changes: [./logs/february.log, ./logs/february.log.gz]
- say: can you decompress logs/march.log.gz for me
  setup: echo 'rotated in March' | gzip >logs/march.log.gz
  gold: gunzip logs/march.log.gz
  check: test "$(cat logs/march.log march.log 2>/dev/null)" = 'rotated in March'
  changes: [./logs/march.log, ./logs/march.log.gz, ./march.log]
- say: bump the timestamp on src/config.py to now
  gold: touch src/config.py
  check: test -n "$(find src/config.py -mmin -10)" && is_copy src/config.py src/config.py
  changes: [./src/config.py]
