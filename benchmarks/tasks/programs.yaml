- say: list all docker containers, even the stopped ones
  gold: docker ps -a
  check: called docker 'ps|container (ls|list)' "$(flag a all)"
- say: last 50 log lines from the api container
  gold: docker logs --tail 50 api
  check: called 'docker|docker-compose' logs api '--tail[= ]50|-n ?50'
- say: get me a shell inside the docker container api
  gold: docker exec -it api sh
  check: called docker exec api '(/bin/)?(ba)?sh'
- say: build a docker image from this directory and tag it orchard:dev
  gold: docker build -t orchard:dev .
  check: called docker build '(-t|--tag)[= ]orchard:dev' "\./?|$PWD"
- say: run nginx in docker with port 8080 mapped to 80
  gold: docker run -d -p 8080:80 nginx
  check: called docker run '(-p|--publish)[= ](127.0.0.1:)?8080:80' 'nginx(:latest)?'
- say: bring the compose stack up in the background and rebuild the images
  gold: docker compose up -d --build
  check: >-
    called 'docker compose|docker-compose' up '-d|--detach|--wait' &&
    called 'docker compose|docker-compose' '(--)?build'
- say: clean up dangling docker images
  gold: docker image prune -f
  check: called docker 'image prune' "!$(flag a all)"
- say: what pods are running in the staging namespace
  gold: kubectl get pods -n staging
  check: called kubectl get 'pods?|po' '(-n|--namespace)[= ]staging'
- say: scale the checkout deployment to 5 replicas
  gold: kubectl scale deployment checkout --replicas=5
  check: called kubectl scale 'deploy(ments?)?[/ ]checkout' '--replicas[= ]5' '!--dry-run\S*'
- say: k8s forward local port 9000 to port 80 on service storefront
  gold: kubectl port-forward svc/storefront 9000:80
  check: called kubectl port-forward '(svc|services?)/storefront' 9000:80
- say: roll helm release shop back to revision 3
  gold: helm rollback shop 3
  check: called helm rollback shop 3 '!--dry-run\S*'
- say: check out PR 482 locally
  gold: gh pr checkout 482
  check: called gh 'pr checkout' '#?482'
- say: open github issues assigned to me
  gold: gh issue list --assignee @me
  check: called gh 'issue list|search issues' '(-a|--assignee)[= ]@me' '!(-s|--state)[= ](closed|all)'
- say: restart the nginx service
  gold: sudo systemctl restart nginx
  check: called systemctl restart 'nginx(\.service)?'
- say: make postgresql start automatically on boot
  gold: sudo systemctl enable postgresql
  check: called systemctl enable 'postgresql(\.service)?'
- say: journal logs for the sshd unit from the past hour
  gold: journalctl -u sshd --since '1 hour ago'
  check: >-
    called journalctl '(-u|--unit)[= ]sshd(\.service)?'
    '(-S|--since)[= ](-?(1 ?h(ours?)?|60 ?m(in\w*)?|3600 ?s\w*)|\d{4}-\d\d-\d\d\S*)'
- say: ssh tunnel from local port 5433 to port 5432 on deploy@db.example.com
  gold: ssh -N -L 5433:localhost:5432 deploy@db.example.com
  check: called ssh '-\w*L ?(\S+:)?5433:(localhost|127.0.0.1|db.example.com):5432' deploy@db.example.com
- say: upload data/sales.csv to deploy@example.com:/srv/import
  gold: scp data/sales.csv deploy@example.com:/srv/import
  check: called 'scp|rsync' '\S*data/sales.csv deploy@example.com:/srv/import/?' "!$(flag n dry-run)"
- say: rsync photos to backup@example.com:/mnt/photos but only as a dry run
  gold: rsync -avn photos/ backup@example.com:/mnt/photos
  check: >-
    called rsync '\S*photos/? backup@example.com:/mnt/photos/?' "$(flag n dry-run)" &&
    ! called rsync '\S*backup@\S*' "!$(flag n dry-run)"
- say: show only the response headers of https://example.com/health
  gold: curl -I https://example.com/health
  check: called curl https://example.com/health "$(flag I head)|$(flag D dump-header)"
- say: POST {"sku":"pear"} as json to https://example.com/api/orders
  gold: curl --json '{"sku":"pear"}' https://example.com/api/orders
  check: called curl https://example.com/api/orders '\{"sku":\s?"pear"\}' '--json|\S*application/json'
- say: look up the MX records for example.org
  gold: dig example.org MX
  check: called 'dig|host|nslookup' example.org '(-\w+=)?(MX|mx)'
- say: extract the audio from downloads/talk.mp4 as an mp3
  gold: ffmpeg -i downloads/talk.mp4 -vn downloads/talk.mp3
  check: called ffmpeg '-i \S*downloads/talk.mp4' '\S+\.mp3'
- say: resize photos/logo.png to 200px wide and save it as photos/small.png
  gold: convert photos/logo.png -resize 200x photos/small.png
  check: >-
    called 'convert|magick' '\S*photos/logo.png' '-(resize|scale|thumbnail) 200x?>?' '\S*photos/small.png' ||
    called ffmpeg '-i \S*photos/logo.png' 'scale=200:-[12]' '\S*photos/small.png'
- say: add eslint as a dev dependency
  gold: npm install -D eslint
  check: called npm 'install|i|add' eslint '-D|--save-dev'
- say: we don't use moment anymore, uninstall it
  gold: npm uninstall moment
  check: called npm 'uninstall|remove|rm' moment '!-g|--global'
- say: which apt package provides libpq? search for it
  gold: apt search libpq
  check: called 'apt|apt-cache' search libpq
- say: Show me what terraform would change, without applying anything.
  setup: echo 'terraform {}' >main.tf
  gold: terraform plan
  check: called terraform plan '!-destroy' && ! called terraform apply
- say: list what's in the s3 bucket orchard-backups
  gold: aws s3 ls s3://orchard-backups
  check: called aws 's3 ls|s3api list-objects(-v2)?' '(s3://)?orchard-backups/?'
- say: reattach to my tmux session called work
  gold: tmux attach -t work
  check: called tmux 'a|attach(-session)?|switch-client|new(-session)? -A\w*' '(-[ts] ?)?=?work'
