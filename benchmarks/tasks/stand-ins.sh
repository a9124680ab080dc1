# Fills the current folder with programs that only record how they were called.
set -eu

printf '%s\n' '#!/bin/sh' 'printf "%s\n" "${0##*/} $*" >>"$CALLS"' >stand-in
for name in apt apt-cache apt-get aws brew cargo convert crontab curl dig docker docker-compose ffmpeg ffprobe gh go helm \
    host journalctl kubectl magick mogrify npm npx nslookup ping pnpm psql rsync scp ssh systemctl terraform tmux uv \
    wget; do
    ln -s stand-in "$name"
done
printf '%s\n' '#!/bin/sh' 'while [ "${1#-}" != "$1" ]; do shift; done' 'exec "$@"' >sudo
chmod +x stand-in sudo
