- say: how many lines in logs/app.log contain ERROR
  gold: grep -c ERROR logs/app.log
  check: answers 17
- say: grep deadlock in logs/app.log with 2 lines before and after
  gold: grep -C 2 deadlock logs/app.log
  check: sed -n 88,92p logs/app.log | same 'job-\d+'
- say: show logs/app.log minus the INFO lines
  gold: grep -v INFO logs/app.log
  check: grep -v INFO logs/app.log | same 'job-\d+'
- say: which files mention stripe, ignoring case? just the names
  gold: grep -rli --exclude-dir=.git stripe .
  check: only_files guide.md faq.md && omits Refunds
- say: print lines 40 to 45 of logs/app.log
  gold: sed -n 40,45p logs/app.log
  check: sed -n 40,45p logs/app.log | same 'job-\d+'
- say: last 15 lines of logs/app.log pls
  gold: tail -n 15 logs/app.log
  check: tail -n 15 logs/app.log | same 'job-\d+'
- say: count how often each line occurs in data/fruit.txt
  gold: sort data/fruit.txt | uniq -c
  check: pairs apple 3 && pairs pear 2 && pairs fig 1
- say: which IP addresses show up the most in logs/access.log
  gold: cut -d ' ' -f 1 logs/access.log | sort | uniq -c | sort -rn
  check: first '192\.0\.2\.\d+' 192.0.2.7 && pairs '192\.0\.2\.7' 5 && pairs '192\.0\.2\.21' 3
- say: what's different between data/fruit.txt and data/stock.txt
  gold: diff data/fruit.txt data/stock.txt
  check: says fig damson
- say: sum the amount column in data/sales.csv
  gold: awk -F, 'NR > 1 { sum += $4 } END { print sum }' data/sales.csv
  check: answers 3602
- say: rows of data/sales.csv where amount is over 500
  gold: awk -F, 'NR == 1 || $4 > 500' data/sales.csv
  check: says Cobalt Evergreen Granite && omits Acme Borealis Dynamo Fathom
- say: I need just the second column of data/sales.csv
  gold: cut -d, -f 2 data/sales.csv
  check: says Acme Granite && omits north 940
- say: total amount per region in data/sales.csv
  gold: awk -F, 'NR > 1 { sum[$3] += $4 } END { for (r in sum) print r, sum[r] }' data/sales.csv
  check: pairs north '1,?675' && pairs south '1,?575' && pairs west 42
- say: sort data/sales.csv by amount, highest first
  gold: tail -n +2 data/sales.csv | sort -t, -k 4 -rn
  check: >-
    { test -s "$OUTPUT" && git diff --quiet || OUTPUT=data/sales.csv; } &&
    echo Evergreen Cobalt Granite Dynamo Acme Borealis Fathom |
    same_order 'Acme|Borealis|Cobalt|Dynamo|Evergreen|Fathom|Granite'
  changes: [./data/sales.csv]
- say: convert data/sales.csv to json
  gold: >-
    jq -Rn '(input | split(",")) as $keys | [inputs | split(",") | [$keys, .] | transpose | map({(.[0]): .[1]}) | add]'
    data/sales.csv
  check: >-
    { test ! -e data/sales.json || OUTPUT=data/sales.json; } && { test ! -e sales.json || OUTPUT=sales.json; } &&
    jq -se 'flatten | length == 7 and .[2].customer == "Cobalt"' "$OUTPUT"
  changes: [./data/sales.json, ./sales.json]
- say: get database.port from data/settings.json
  gold: jq .database.port data/settings.json
  check: answers 5433 && omits 6380
- say: pretty print data/settings.json
  gold: jq . data/settings.json
  check: says '^\W*\s"?port\W+5433\W*$' '^\W*\s"?port\W+6380\W*$'
- say: pull all the emails out of data/users.json
  gold: jq -r '.[].email' data/users.json
  check: says ana@example.com ben@example.com cyd@example.com && omits viewer
- say: sha256 of downloads/site.tar.gz
  gold: sha256sum downloads/site.tar.gz
  check: says "$(sha256sum downloads/site.tar.gz | cut -c 1-64)"
- say: base64 decode b3JjaGFyZCBrZXk=
  gold: echo b3JjaGFyZCBrZXk= | base64 -d
  check: says 'orchard key'
- say: What date is unix timestamp 1700000000?
  gold: date -d @1700000000
  check: says 2023 '11-14|Nov\w* 14|14 Nov|11/14|14/11'

- say: replace calc_total with order_total in every file under src
  gold: grep -rl calc_total src | xargs sed -i s/calc_total/order_total/g
  check: >-
    git show HEAD:src/app.py | sed s/calc_total/order_total/g | cmp -s - src/app.py &&
    git show HEAD:src/cart.py | sed s/calc_total/order_total/g | cmp -s - src/cart.py
  changes: [./src/app.py, ./src/cart.py]
- say: delete the blank lines from docs/notes.txt in place
  gold: sed -i '/^$/d' docs/notes.txt
  check: git show HEAD:docs/notes.txt | grep . | cmp -s - docs/notes.txt
  changes: [./docs/notes.txt]
- say: data/windows.txt has CRLF line endings, switch it to LF
  gold: sed -i 's/\r$//' data/windows.txt
  check: printf 'first\nsecond\n' | cmp -s - data/windows.txt
  changes: [./data/windows.txt]
- say: convert data/menu.txt from latin1 to utf-8
  gold: iconv -f latin1 -t utf-8 data/menu.txt
  check: grep -qs 'café crème' "$OUTPUT" data/menu*
  changes: [./data/menu*]
