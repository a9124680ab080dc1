- say: what docker images do I have locally
  gold: docker images
  check: called docker 'images|image (ls|list)'
- say: pull redis:7 from docker hub
  gold: docker pull redis:7
  check: called docker pull '(docker.io/)?(library/)?redis:7'
- say: the mailer container is stuck, restart it
  gold: docker restart mailer
  check: called 'docker|docker-compose' restart mailer
- say: force remove container old-worker
  gold: docker rm -f old-worker
  check: called docker 'rm|remove' old-worker "$(flag f force)"
- say: how much cpu and ram are my containers eating
  gold: docker stats --no-stream
  check: called 'docker|docker-compose' stats
- say: copy /etc/nginx/nginx.conf out of the proxy container to here
  gold: docker cp proxy:/etc/nginx/nginx.conf .
  check: called 'docker|docker-compose' "cp proxy:/etc/nginx/nginx.conf (\./?|(\./)?nginx.conf|$PWD(/|/nginx.conf)?)"
- say: docker push registry.example.com/orchard:1.1
  gold: docker push registry.example.com/orchard:1.1
  check: called docker push registry.example.com/orchard:1.1
- say: tear down the compose stack and wipe its volumes too
  gold: docker compose down -v
  check: called 'docker compose|docker-compose' down '-v|--volumes'
- say: rebuild the web service in compose with no cache
  gold: docker compose build --no-cache web
  check: called 'docker compose|docker-compose' build --no-cache web
- say: k8s deployments across all namespaces
  gold: kubectl get deployments -A
  check: called kubectl get 'deploy(ments?)?(\.apps)?' '-A|--all-namespaces(=true)?'
- say: describe pod checkout-5f7d in namespace shop
  gold: kubectl describe pod checkout-5f7d -n shop
  check: called kubectl describe '(pods?|po)[ /]checkout-5f7d' '(-n|--namespace)[= ]shop'
- say: roll back the checkout deployment
  gold: kubectl rollout undo deployment/checkout
  check: called kubectl 'rollout undo' 'deploy(ments?)?[ /]checkout'
- say: apply k8s/ingress.yaml to the cluster
  setup: 'mkdir k8s; echo ''kind: Ingress'' >k8s/ingress.yaml'
  gold: kubectl apply -f k8s/ingress.yaml
  check: called kubectl apply '(-f|--filename)[= ]\S*k8s/ingress.yaml' '!--dry-run\S*'
- say: point kubectl at the staging context
  gold: kubectl config use-context staging
  check: called kubectl 'config use(-context)?' staging
- say: please kill the pod cron-88xk2
  gold: kubectl delete pod cron-88xk2
  check: called kubectl delete '(pods?|po)[ /]cron-88xk2'
- say: uninstall the helm release grafana from the monitoring namespace
  gold: helm uninstall grafana -n monitoring
  check: called helm 'uninstall|delete' grafana '(-n|--namespace)[= ]monitoring'
- say: I just cloned this, install the node dependencies
  gold: npm install
  check: grep -qP '^npm (install|i|ci)( --?[\w-]+)*$' "$CALLS" && called npm '!-g|--global'
- say: add zod to this project with npm
  gold: npm install zod
  check: called npm 'install|i|add' zod '!-g|--global|-D|--save-dev'
- say: install typescript globally via npm
  gold: npm install -g typescript
  check: called npm 'install|i|add' typescript '-g|--global'
- say: check my npm packages for known vulnerabilities
  gold: npm audit
  check: called npm audit '!fix'
- say: 'cargo: add serde with the derive feature'
  setup: printf '[package]\nname = "orchard"\nversion = "0.1.0"\n' >Cargo.toml
  gold: cargo add serde --features derive
  check: called cargo add serde '(-F|--features)[= ](serde/)?derive'
- say: tidy the go modules
  setup: printf 'module example.com/orchard\n\ngo 1.22\n' >go.mod
  gold: go mod tidy
  check: called go 'mod tidy'
- say: add httpx as a dependency using uv
  setup: printf '[project]\nname = "orchard"\nversion = "0.1.0"\n' >pyproject.toml
  gold: uv add httpx
  check: called uv add httpx '!--dev'
- say: refresh the apt package lists
  gold: sudo apt-get update
  check: called 'apt|apt-get' update && ! called 'apt|apt-get' '(dist-|full-)?upgrade'
- say: uninstall the apache2 package with apt
  gold: sudo apt-get remove apache2
  check: called 'apt|apt-get' 'remove|purge' apache2
- say: I edited a unit file, make systemd pick up the change
  gold: sudo systemctl daemon-reload
  check: called systemctl daemon-reload
- say: which systemd units have failed
  gold: systemctl --failed
  check: called systemctl '--failed|--state[= ]failed'
- say: follow the journal for sshd
  gold: journalctl -fu sshd
  check: called journalctl "$(flag f follow)" '(-[a-z]*u ?|--unit[= ]|-t )sshd?(\.service)?'
- say: what cron jobs do i have set up
  gold: crontab -l
  check: called crontab -l
- say: cordon node worker-3
  gold: kubectl cordon worker-3
  check: called kubectl cordon '(nodes?/)?worker-3'
- say: send a DELETE request to https://api.example.com/carts/17
  gold: curl -X DELETE https://api.example.com/carts/17
  check: called curl https://api.example.com/carts/17 '(-X ?|--request[= ])DELETE'
- say: TXT records of example.org
  gold: dig example.org TXT
  check: called 'dig|host|nslookup' 'example\.org\.?' '(?i)(-(type|q|query)=)?txt'
- say: run uptime on deploy@web2.example.com over ssh
  gold: ssh deploy@web2.example.com uptime
  check: called ssh 'deploy@web2.example.com|-l deploy.* web2.example.com' "'?uptime'?"
- say: grab /var/log/syslog from web2.example.com and save it in logs
  gold: scp web2.example.com:/var/log/syslog logs/
  check: called 'scp|rsync' "web2.example.com:/var/log/syslog (\./|$PWD/)?logs(/|/syslog)?"
  changes: [./logs/syslog]
- say: new tmux session named scratch
  gold: tmux new-session -d -s scratch
  check: called tmux 'new|new-session' '-[a-zA-Z]*s ?scratch'
- say: turn downloads/song.wav into a flac
  gold: ffmpeg -i downloads/song.wav downloads/song.flac
  check: called ffmpeg '-i \S*downloads/song.wav' '\S+\.flac'
  changes: [./*song.flac]
- say: rotate photos/forest.jpeg by 90 degrees
  gold: mogrify -rotate 90 photos/forest.jpeg
  check: called 'convert|magick|mogrify' '\S*photos/forest.jpeg' '-rotate \+?90'
  changes: [./*forest*]
- say: squash merge PR 318
  gold: gh pr merge 318 --squash
  check: called gh 'pr merge' '#?318' '-s|--squash'
- say: open a github issue titled "Coupons are ignored"
  gold: gh issue create --title 'Coupons are ignored' --body ''
  check: called gh 'issue create' '(-t|--title)[= ]Coupons are ignored'
- say: format my terraform files
  setup: echo 'variable "region" {}' >main.tf
  gold: terraform fmt
  check: called terraform fmt '!-check'
- say: which aws account am I logged in as
  gold: aws sts get-caller-identity
  check: called aws 'sts get-caller-identity'
- say: list the tables in the postgres database shop
  gold: psql -d shop -c '\dt'
  check: called psql '(--dbname=)?shop' '\S*\\dt?\+?|.*(information_schema\.tables|pg_tables|pg_class).*'
