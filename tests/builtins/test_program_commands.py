"""Commands that need a daemon, a cluster or an account. `scripts/check_flags.py` checks their options."""

import json
import os
import re

import pytest
from builtin_support import fails, ok

from router import Router, RouterError
from router.planning.processes import stranded_options

STAND_INS = "docker kubectl helm gh systemctl journalctl sudo ssh scp rsync curl ping dig aws apt brew npm terraform"
STAND_INS += " traceroute whois ip"
SUDO = "sudo " * (os.geteuid() != 0)

COMMANDS = [
    ("docker.ps", {"all": True, "name": "web"}, "docker ps -a --filter name=web"),
    (
        "docker.logs",
        {"container": "web", "follow": True, "lines": 50, "last": 60},
        "docker logs -f --tail 50 --since 60m web",
    ),
    ("docker.exec", {"container": "web", "shell": "bash"}, "docker exec -it web bash"),
    ("docker.exec", {"container": "web", "command": "ls -l"}, "docker exec web sh -c 'ls -l'"),
    (
        "docker.run",
        {"image": "nginx", "detach": True, "ports": ["8080:80", "443", "127.0.0.1:53:53/udp"]},
        "docker run -d -p 8080:80 -p 443:443 -p 127.0.0.1:53:53/udp nginx",
    ),
    ("docker.run", {"image": "nginx", "ports": ["8080"], "container_port": 80}, "docker run -p 8080:80 nginx"),
    ("docker.run", {"image": "nginx", "container_port": 80}, "docker run -p 80:80 nginx"),
    (
        "docker.run",
        {"image": "os", "ports": ["81"], "container_port": 80, "shell": "bash", "restart": "always", "memory": "1g"},
        "docker run -it --restart always --memory 1g -p 81:80 os bash",
    ),
    ("docker.run", {"image": "os", "command": "ls -l"}, "docker run os sh -c 'ls -l'"),
    ("docker.tag", {"image": "api:dev", "tag": "stable"}, "docker tag api:dev api:stable"),
    ("kube.logs", {"name": "a=b", "text": "x y"}, "kubectl logs -l a=b | grep -iF --line-buffered -e 'x y'"),
    ("compose.logs", {"text": "x"}, "docker compose logs | grep -iF --line-buffered -e x"),
    ("aws.logs", {"group": "g", "text": "x y"}, "aws logs tail g --filter-pattern '\"x y\"'"),
    ("ssh.download", {"host": "web", "source": "a", "jump": "gate"}, "scp -r -J gate web:a ."),
    (
        "ssh.sync",
        {"source": "bin", "destination": "web:a", "key": "bin/ssh"},
        "rsync -avzP '--rsh=ssh -i \"bin/ssh\"' bin/ web:a",
    ),
    ("terraform.plan", {"output": "next"}, "terraform plan -out=next"),
    ("docker.stop", {"containers": ["a", "b"], "force": True}, "docker kill a b"),
    ("docker.prune", {"kind": "images", "all": True}, "docker image prune -f -a"),
    ("docker.prune", {}, "docker system prune -f"),
    ("docker.tag", {"image": "host:5000/app:dev", "tag": "v2"}, "docker tag host:5000/app:dev host:5000/app:v2"),
    ("docker.tag", {"image": "app", "tag": "acme/app:1"}, "docker tag app acme/app:1"),
    ("compose.up", {"services": ["db"], "build": True}, "docker compose up -d --build db"),
    ("compose.up", {"detach": False}, "docker compose up"),
    ("compose.exec", {"service": "api", "command": "env", "fresh": True}, "docker compose run --rm api sh -c env"),
    ("kube.get", {}, "kubectl get pods"),
    ("kube.get", {"kind": "svc", "namespace": "web", "output": "wide"}, "kubectl get services -n web -o wide"),
    ("kube.logs", {"name": "api", "kind": "deployment", "lines": 9}, "kubectl logs deployment/api --tail=9"),
    ("kube.logs", {"name": "app=api", "previous": True}, "kubectl logs -l app=api --previous"),
    (
        "kube.scale",
        {"name": "api", "replicas": 0, "namespace": "qa"},
        "kubectl scale deployment/api --replicas=0 -n qa",
    ),
    ("kube.port_forward", {"name": "db", "kind": "service", "port": 5432}, "kubectl port-forward svc/db 5432:5432"),
    ("helm.status", {"release": "api", "show": "values"}, "helm get values api"),
    ("github.prs", {"mine": True, "repo": "acme/api"}, "gh pr list --author @me -R acme/api"),
    ("github.merge_pr", {"number": 4, "method": "squash"}, "gh pr merge 4 --squash"),
    ("github.fork", {"repo": "acme/api"}, "gh repo fork acme/api"),
    ("github.releases", {"latest": True}, "gh release view"),
    ("service.restart", {"name": "nginx"}, f"{SUDO}systemctl restart nginx"),
    ("service.restart", {"name": "sync", "user": True}, "systemctl --user restart sync"),
    (
        "service.logs",
        {"name": "nginx", "last": 60, "priority": "errors"},
        "journalctl -u nginx -p err --since '60 minutes ago'",
    ),
    ("service.logs", {"since": "2025-03-01T09:30"}, "journalctl --since '2025-03-01 09:30:00'"),
    ("ssh.connect", {"host": "web", "port": 2222, "command": "df -h"}, "ssh -p 2222 web 'df -h'"),
    ("ssh.tunnel", {"host": "gw", "local_port": 1, "remote_port": 2, "target": "db"}, "ssh -N -L 1:db:2 gw"),
    ("ssh.download", {"host": "web", "source": "/etc/hosts"}, "scp -r web:/etc/hosts ."),
    ("ssh.sync", {"source": "dist", "destination": "/srv", "host": "web"}, "rsync -avzP dist/ web:/srv"),
    ("net.ping", {"host": "https://example.com/a"}, "ping -c 4 example.com"),
    ("net.dns", {"host": "example.com", "record": "mx", "server": "ns1"}, "dig @ns1 example.com MX +noall +answer"),
    ("net.trace", {"host": "https://example.com/a"}, "traceroute example.com"),
    ("net.whois", {"host": "https://example.com/a"}, "whois example.com"),
    ("net.addresses", {"interface": "eth0", "mac": True}, "ip -brief link show eth0"),
    ("net.routes", {}, "ip route"),
    ("system.hardware", {"kind": "mounts"}, "mount"),
    ("ssh.upload", {"paths": ["bin"], "host": "web", "destination": "/srv"}, "scp -r bin web:/srv"),
    ("ssh.upload", {"paths": ["bin"], "host": "me@web:/srv"}, "scp -r bin me@web:/srv"),
    ("ssh.upload", {"paths": ["bin"], "host": "web:site", "user": "me"}, "scp -r bin me@web:site"),
    ("ssh.upload", {"paths": ["bin"], "host": "[fe80::a]"}, "scp -r bin '[fe80::a]:.'"),
    ("ssh.connect", {"host": "me@::1"}, "ssh me@::1"),
    ("ssh.forget_host", {"host": "me@web"}, "ssh-keygen -R web"),
    ("docker.copy_in", {"source": "bin", "container": "web", "destination": "/srv"}, "docker cp bin web:/srv"),
    ("docker.copy_out", {"container": "web", "source": "/srv/a"}, "docker cp web:/srv/a ."),
    ("aws.s3_upload", {"path": "bin", "bucket": "s3://logs"}, "aws s3 cp bin s3://logs --recursive"),
    ("aws.s3_upload", {"path": "bin/aws", "bucket": "logs"}, "aws s3 cp bin/aws s3://logs"),
    ("aws.s3_list", {}, "aws s3 ls"),
    ("aws.s3_list", {"bucket": "logs/a", "profile": "qa"}, "aws s3 ls s3://logs/a --profile qa"),
    ("aws.s3_download", {"bucket": "s3://logs", "key": "a.gz"}, "aws s3 cp s3://logs/a.gz ."),
    ("packages.install", {"names": ["jq"]}, f"{SUDO}apt install --no-remove -y jq"),
    ("packages.install", {"names": ["jq"], "manager": "brew"}, "brew install jq"),
    ("packages.list", {"outdated": True}, "apt list --upgradable"),
    ("node.install_global", {"packages": ["pm2"]}, "npm install -g pm2"),
    ("terraform.plan", {"target": ["a.b"], "vars": ["x=1"]}, "terraform plan -target=a.b -var x=1"),
]
MALFORMED = [
    ("ssh.connect", {"host": "web:2222"}),
    ("ssh.upload", {"host": "web:2222", "paths": ["bin"]}),
    ("ssh.download", {"host": "web:/srv", "source": "a"}),
    ("ssh.mirror", {"host": "web:/srv", "source": "bin", "destination": "site"}),
    ("git.create_branch", {"name": "a:b"}),
    ("git.tag", {"name": "HEAD"}),
    ("git.rename_branch", {"name": "a..b"}),
    ("git.delete_tag", {"name": "v*", "where": "remote"}),
    ("git.push_tags", {"name": "+v1"}),
    ("docker.run", {"image": "--help"}),
    ("docker.pull", {"image": "https://example.com/app"}),
    ("docker.copy_out", {"container": "web:/srv", "source": "a"}),
    ("kube.scale", {"name": "deployment/api", "replicas": 1}),
    ("kube.set_image", {"image": "api=app:2", "name": "api"}),
    ("service.stop", {"name": "*"}),
    ("packages.remove", {"names": ["~i"]}),
    ("aws.s3_remove", {"bucket": "s3://"}),
    ("aws.stop_instances", {"ids": ["web"]}),
]


@pytest.fixture
def router(box):
    for name in STAND_INS.split():
        box.write(f"bin/{name}", "#!/bin/sh\nexit 1\n", executable=True)
    with Router(box.folder, env=box.env | {"PATH": f"{box.folder}/bin:{box.env['PATH']}"}) as router:
        yield router


def test_commands(router):
    steps = [router.plan_call(capability, values).steps[0] for capability, values, _ in COMMANDS]
    assert [step.route.describe() if step.route else step.obstacle.message for step in steps] == [
        command for _, _, command in COMMANDS
    ]
    assert not any(step.selection.dropped for step in steps)


@pytest.mark.parametrize(
    ("capability", "values"),
    [("ssh.connect", {"host": "-V"}), ("node.view", {"package": "--help"}), ("kube.logs", {"name": "--help"})],
)
def test_a_name_never_becomes_an_option(router, capability, values):
    assert "would be read as an option" in router.plan_call(capability, values).steps[0].obstacle.message


def test_a_value_that_would_make_a_wrong_command_is_refused(router):
    for capability, values in MALFORMED:
        name = next(iter(values))
        expects = router.catalog.capabilities[capability].parameters[name].expects
        with pytest.raises(RouterError, match=re.escape(f"`{name}` must be {expects}, not")):
            router.plan_call(capability, values)


@pytest.mark.parametrize(
    "values", [{"host": "web:/srv", "destination": "site"}, {"host": "a@web", "user": "b"}, {"destination": "db:/srv"}]
)
def test_an_upload_goes_to_one_place(router, values):
    assert router.plan_call("ssh.upload", {"paths": ["bin"], "host": "web"} | values).steps[0].obstacle


def test_no_built_in_strands_an_option(router):
    assert not [
        (name, option)
        for name, one in router.catalog.capabilities.items()
        for script in one.scripts
        for option, _ in stranded_options(script, one.parameters, script.when.parameters if script.when else ())
    ]


def test_a_missing_program_says_what_to_install(box):
    said = fails(box, "kube.get", status=None, env={"PATH": "/nowhere"})
    assert "kubectl is not installed" in said and "Install kubectl" in said


def test_cron_jobs_are_added_and_removed(box):
    """With a stand-in, since the real crontab is the user's own."""
    script = '#!/bin/sh\nif [ "$1" = -l ]; then cat table; else cat > new && mv new table; fi\n'
    box.write("bin/crontab", script, executable=True)
    box.env["PATH"] = f"{box.folder}/bin:{box.env['PATH']}"
    ok(box, "cron.add", command="backup.sh > 'a b'", every="day", time="2:05am")
    ok(box, "cron.add", command="poll.sh", minutes=5)
    ok(box, "cron.add", command="report.sh", every="monday")
    ok(box, "cron.add", command="start.sh", every="reboot")
    assert "Cron ends a command" in fails(box, "cron.add", status=None, command="date +%F", every="hour")
    assert box.run("call", "cron.add", json.dumps({"command": "a\n* * * * * b", "minutes": 1}), "--yes").returncode == 2
    ok(box, "cron.remove", text="poll")
    fails(box, "cron.remove", text="no such job")
    assert ok(box, "cron.list") == "5 2 * * * backup.sh > 'a b'\n0 0 * * 1 report.sh\n@reboot start.sh\n"


def test_only_public_keys_are_printed(box):
    box.env["HOME"] = str(box.folder.parent / "someone")
    box.write("../someone/.ssh/id_ed25519", "private\n")
    box.write("../someone/.ssh/id_ed25519.pub", "public\n")
    assert ok(box, "ssh.public_key") == "public\n"


def test_name_servers_are_asked_of_the_system(router):
    command = router.plan_call("net.name_servers", {}).steps[0].route.describe()
    assert command in ("scutil --dns", "resolvectl dns", "grep '^nameserver' /etc/resolv.conf")


def test_an_audit_is_fixed_by_the_projects_manager(box):
    box.write("package.json", "{}")
    box.write("bin/npm", '#!/bin/sh\necho "$@"\n', executable=True)
    env = {"PATH": f"{box.folder}/bin:{box.env['PATH']}"}
    assert ok(box, "project.audit_fix", force=True, env=env) == "audit fix --force\n"


@pytest.mark.parametrize(
    ("capability", "values", "ending"),
    [
        ("packages.remove", {"names": ["jq"], "purge": True}, "apt purge -y jq"),
        ("packages.clean", {}, "apt autoremove -y"),
    ],
)
def test_packages_go_through_the_systems_manager(router, capability, values, ending):
    assert router.plan_call(capability, values | {"manager": "apt"}).steps[0].route.describe() == SUDO + ending


def test_lines_for_the_shell(box):
    box.write("bin/docker", '#!/bin/sh\n[ "$1" = ps ] && printf "a\\nb\\n" || echo "$@"\n', executable=True)
    box.write("bin/crontab", "#!/bin/sh\n", executable=True)
    env = {"PATH": f"{box.folder}/bin:{box.env['PATH']}"}
    assert ok(box, "docker.stop_all", env=env) == "stop a b\n"
    assert "needs a terminal" in fails(box, "cron.edit", env=env)
