# Makes project/, its remote origin.git/ and a home/ in the current folder.
#
#   main            Start (v1.0.0), cart, data, timeout (v1.1.0, fix/typo), importer, rounding (origin/main), and two more
#   feature/search  two commits after "importer"
#   experiment      one commit after "data", which conflicts with main and isn't pushed
#   release/2.0     only on the remote
set -eu

put() { mkdir -p "$(dirname "$1")"; printf '%s\n' "${@:2}" >"$1"; }
commit() {
    local when
    when=$(date -R -d "$2")
    git add -A
    GIT_COMMITTER_DATE=$when git commit -q --date "$when" --author "$1 <${1,,}@example.com>" -m "$3"
}
release() { GIT_COMMITTER_DATE=$(git log -1 --format=%cD) git tag -a "$1" -m "Release $1"; }

mkdir home
: >calls
git config --global user.name Alice
git config --global user.email alice@example.com
git init -q --template= -b main --bare origin.git
git init -q --template= -b main project
git -C project remote add origin "$PWD/origin.git"
cd project

put README.md '# Orchard' '' 'A small shop.'
put .gitignore node_modules/ '*.pyc'
put package.json '{"name": "orchard", "version": "1.1.0", "scripts": {"build": "tsc", "test": "vitest run"},' \
    ' "dependencies": {"express": "^4.18.2", "moment": "^2.29.4"}}'
put package-lock.json '{"name": "orchard", "lockfileVersion": 3, "packages": {}}'
put compose.yaml 'services:' '  web: {build: .}' '  db: {image: postgres}'
put Dockerfile 'FROM scratch'
put src/app.py 'from cart import calc_total' '' '' 'def checkout(items):' '    # TODO: charge the card' \
    '    return calc_total(items)'
put src/config.py 'HOST = "localhost"' 'TIMEOUT = 30' 'RETRIES = 3'
put src/legacy.py 'def import_stock():' '    return []'
put scripts/deploy.sh '#!/bin/sh' 'echo deploying'
commit Alice 2021-03-10 'Start the project'
release v1.0.0

put src/cart.py 'def calc_total(items):' '    # TODO: handle coupons' '    return sum(items)'
commit Bob 2021-09-14 'Add the cart'

put docs/guide.md '# Guide' 'Pay with Stripe at the till.'
put docs/faq.md '# Questions' 'Refunds go through STRIPE too.'
put docs/notes.txt 'buy crates' '' 'call the printer' '' '' 'water the trees'
put data/sales.csv id,customer,region,amount 1,Acme,north,120 2,Borealis,south,75 3,Cobalt,north,940 4,Dynamo,east,310 \
    5,Evergreen,south,1500 6,Fathom,west,42 7,Granite,north,615
put data/users.json '[{"name": "ana", "email": "ana@example.com", "role": "admin"},' \
    ' {"name": "ben", "email": "ben@example.com", "role": "viewer"},' \
    ' {"name": "cyd", "email": "cyd@example.com", "role": "admin"}]'
put data/settings.json '{"database":{"host":"db.example.com","port":5433},"cache":{"port":6380},"debug":false}'
put data/fruit.txt pear apple quince apple fig pear apple
put data/stock.txt pear apple quince apple damson pear apple
printf 'first\r\nsecond\r\n' >data/windows.txt
printf 'caf\xe9 cr\xe8me\n' >data/menu.txt
mkdir logs photos downloads cache
for n in $(seq 187); do
    line='INFO finished'
    ((n % 25)) || line='WARN slow'
    ((n % 11)) || line='ERROR failed'
    ((n != 90)) || line='FATAL deadlock in'
    printf '2024-05-01T10:%02d:%02d %s job-%03d\n' $((n / 60)) $((n % 60)) "$line" "$n"
done >logs/app.log
for n in 7 21 7 9 21 7 7 21 7; do
    echo "192.0.2.$n - - [01/May/2024:10:00:00 +0000] \"GET /shop HTTP/1.1\" 200 512"
done >logs/access.log
put logs/january.log 'rotated in January'
put logs/february.log 'rotated in February'
put photos/beach.jpeg 'a beach'
put photos/forest.jpeg 'a forest'
put photos/logo.png 'a logo'
put downloads/invoice.pdf 'an invoice'
put downloads/bill.pdf 'an invoice'
put 'downloads/tax return.pdf' 'a tax return'
put cache/session.tmp 'a session'
put src/scratch.tmp 'a draft'
put cache/keep.dat 'worth keeping'
: >docs/blank.md
head -c 3M /dev/zero >downloads/talk.mp4
head -c 1500K /dev/zero >data/dump.bin
head -c 300K /dev/zero >downloads/song.wav
put ../packed/site/index.html '<h1>Orchard</h1>'
put ../packed/site/style.css 'h1 { color: green }'
tar -czf downloads/site.tar.gz -C ../packed site
(cd ../packed/site && zip -q ../../project/downloads/theme.zip index.html style.css)
rm -r ../packed
commit Carol 2022-05-02 'Add sample data'

git switch -qc experiment
sed -i 's/= 30/= 5/' src/config.py
commit Carol '100 days ago' 'Try a shorter wait'
git switch -q main
sed -i 's/= 30/= 60/' src/config.py
commit Bob '90 days ago' 'Raise the timeout'
release v1.1.0
git branch fix/typo
rm src/legacy.py
commit Alice '40 days ago' 'Drop the old importer'

git switch -qc feature/search
put src/search.py 'INDEX = {}'
commit Carol '30 days ago' 'Add a search index'
put src/rank.py 'WEIGHT = 2'
commit Carol '29 days ago' 'Rank the results'
git switch -q main
printf '\n\ndef round_price(price):\n    return round(price, 2)\n' >>src/cart.py
commit Carol '20 days ago' 'Fix cents in totals'
git push -qu origin main feature/search fix/typo v1.0.0 v1.1.0
git push -q origin main:refs/heads/release/2.0

printf '\nInstall it with npm.\n' >>README.md
commit Alice '3 days ago' 'Document installation'
printf '\n\ndef health():\n    return "ok"\n' >>src/app.py
commit Alice '1 day ago' 'Add a health endpoint'

find . -path ./.git -prune -o -type f -exec touch -d '10 days ago' {} +
touch -d '200 days ago' logs/january.log logs/february.log
touch -d '2 hours ago' src/app.py logs/app.log
git gc -q
