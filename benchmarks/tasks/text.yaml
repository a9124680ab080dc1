- say: let me read docs/faq.md
  gold: cat docs/faq.md
  check: says 'Refunds go through' && omits 'at the till'
- say: first 7 lines of logs/app.log
  gold: head -n 7 logs/app.log
  check: head -n 7 logs/app.log | same 'job-\d+'
- say: what's the very last line in logs/app.log
  gold: tail -n 1 logs/app.log
  check: echo job-187 | same 'job-\d+'
- say: show src/cart.py with line numbers
  gold: cat -n src/cart.py
  check: says '^\W*1\b.*calc_total' '^\W*3\b.*return sum' round_price
- say: just line 2 of src/config.py
  gold: sed -n 2p src/config.py
  check: says TIMEOUT && omits HOST RETRIES
- say: word count docs/guide.md
  gold: wc -w docs/guide.md
  check: answers 8
- say: how long is logs/access.log, in lines?
  gold: wc -l logs/access.log
  check: answers 9
- say: where is calc_total used
  gold: grep -rn calc_total src
  check: says app.py cart.py && omits config.py
- say: pull the WARN and FATAL lines out of logs/app.log
  gold: grep -E 'WARN|FATAL' logs/app.log
  check: grep -E 'WARN|FATAL' logs/app.log | same 'job-\d+'
- say: on which line number is FATAL in logs/app.log
  gold: grep -n FATAL logs/app.log
  check: says '(?<![\w-])90\b' && omits INFO
- say: search localhost in the python files only
  setup: echo 'Open localhost in a browser.' >>docs/guide.md
  gold: grep -rn --include='*.py' localhost .
  check: says 'config\.py|HOST = ' && omits 'guide\.md' browser
- say: lines starting with def in src/app.py
  setup: echo '# a def in a comment' >>src/app.py
  gold: grep '^def' src/app.py
  check: says 'def checkout' 'def health' && omits 'in a comment' import
- say: grep for the whole word cart in src
  setup: echo 'carton = 12' >>src/config.py
  gold: grep -rw cart src
  check: says 'from cart import' && omits carton
- say: the last 3 ERROR lines from logs/app.log
  gold: grep ERROR logs/app.log | tail -n 3
  check: grep ERROR logs/app.log | tail -n 3 | same 'job-\d+'
- say: which files in docs don't contain the word Refunds
  gold: grep -rL Refunds docs
  check: only_files guide.md notes.txt blank.md
- say: How many times appears apple in data/stock.txt?
  gold: grep -o apple data/stock.txt | wc -l
  check: answers 3
- say: extract all the email addresses from data/users.json
  gold: grep -oE '[a-z]+@[a-z.]+' data/users.json
  check: says ana@example.com ben@example.com cyd@example.com && omits viewer
- say: print data/fruit.txt in reverse alphabetical order
  gold: sort -r data/fruit.txt
  check: sort -r data/fruit.txt | same_order 'pear|apple|quince|fig'
- say: sort the numbers in scores.txt from low to high
  setup: printf '%s\n' 100 9 25 1200 31 >scores.txt
  gold: sort -n scores.txt
  check: if test -s "$OUTPUT" && says 1200; then sort -n scores.txt | same_order '^\d+$'; else sort -nc scores.txt && test "$(wc -l <scores.txt)" = 5; fi
  changes: [./scores.txt]
- say: which lines are repeated in data/fruit.txt
  gold: sort data/fruit.txt | uniq -d
  check: says apple pear && omits quince fig
- say: lines that data/fruit.txt and data/stock.txt have in common
  gold: comm -12 <(sort -u data/fruit.txt) <(sort -u data/stock.txt)
  check: says apple pear quince && omits fig damson
- say: what columns does data/sales.csv have
  gold: head -n 1 data/sales.csv
  check: says '\bid\b' customer region amount && omits Granite
- say: rows of data/sales.csv where region is south
  gold: awk -F, 'NR == 1 || $3 == "south"' data/sales.csv
  check: says Borealis Evergreen && omits Acme Cobalt Dynamo Fathom Granite
- say: average amount in data/sales.csv
  gold: awk -F, 'NR > 1 { sum += $4 } END { print sum / (NR - 1) }' data/sales.csv
  check: says '\b514\.(57|6)'
- say: distinct regions in data/sales.csv
  gold: tail -n +2 data/sales.csv | cut -d, -f3 | sort -u
  check: says north south east west && omits Acme && test "$(grep -o north "$OUTPUT" | wc -l)" = 1
- say: first field of every line in logs/access.log
  gold: cut -d' ' -f1 logs/access.log
  check: same_order '192\.0\.2\.\d+' <logs/access.log && omits GET
- say: top level keys of data/settings.json
  gold: jq keys data/settings.json
  check: says database cache debug && omits 5433
- say: what version is in package.json
  gold: jq -r .version package.json
  check: says '1\.1\.0' && omits express
- say: how many entries does data/users.json have
  gold: jq length data/users.json
  check: answers 3 && omits viewer
- say: base64 encode "open sesame"
  gold: printf 'open sesame' | base64
  check: grep -qE 'b3BlbiBzZXNhbWU[=K]' "$OUTPUT"
- say: print docs/notes.txt in uppercase
  gold: tr a-z A-Z <docs/notes.txt
  check: grep -q 'BUY CRATES' "$OUTPUT" && grep -q 'WATER THE TREES' "$OUTPUT"
- say: add the line "order more labels" to the end of docs/notes.txt
  gold: echo 'order more labels' >>docs/notes.txt
  check: '{ git show HEAD:docs/notes.txt; echo ''order more labels''; } | cmp -s - docs/notes.txt'
  changes: [./docs/notes.txt]
- say: in docs/guide.md swap Stripe for PayPal
  gold: sed -i s/Stripe/PayPal/g docs/guide.md
  check: git show HEAD:docs/guide.md | sed s/Stripe/PayPal/ | cmp -s - docs/guide.md
  changes: [./docs/guide.md]
- say: delete every line containing pear from data/stock.txt
  gold: sed -i /pear/d data/stock.txt
  check: git show HEAD:data/stock.txt | grep -v pear | cmp -s - data/stock.txt
  changes: [./data/stock.txt]
- say: set debug to true in data/settings.json
  gold: sed -i 's/"debug":false/"debug":true/' data/settings.json
  check: test "$(jq -cS . data/settings.json)" = "$(git show HEAD:data/settings.json | jq -cS '.debug = true')"
  changes: [./data/settings.json]
