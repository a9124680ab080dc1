"""Capabilities that a server and a program share, planned against the recorded tool lists."""

import json

import pytest
from harness import finish
from mcp_support import configure, replay

REPO = {"owner": "acme", "repo": "api"}
SENT = {
    "github": [
        ("github.prs", {}, "list_pull_requests", REPO),
        (
            "github.pr",
            {"number": 7, "repo": "cli/gh"},
            "get_pull_request",
            {"owner": "cli", "repo": "gh", "pull_number": 7},
        ),
        ("github.pr", {"number": 7, "reviews": True}, "get_pull_request_reviews", REPO | {"pull_number": 7}),
        ("github.merge_pr", {"number": 7}, "merge_pull_request", REPO | {"pull_number": 7}),
        (
            "github.comment",
            {"number": 7, "body": "hi", "kind": "pr"},
            "add_issue_comment",
            REPO | {"issue_number": 7, "body": "hi"},
        ),
        ("github.issues", {"search": "leak"}, "search_issues", {"q": "leak repo:acme/api"}),
        (
            "github.create_pr",
            {"title": "T", "head": "fix"},
            "create_pull_request",
            REPO | {"title": "T", "head": "fix", "base": "main"},
        ),
        (
            "github.edit_issue",
            {"number": 3, "reopen": True},
            "update_issue",
            REPO | {"issue_number": 3, "state": "open"},
        ),
        ("github.create_repo", {"name": "x"}, "create_repository", {"name": "x", "private": True}),
    ],
    "github-official": [
        ("github.issues", {}, "list_issues", REPO | {"state": "OPEN"}),
        ("github.issues", {"state": "all", "sort": "updated"}, "list_issues", REPO | {"orderBy": "UPDATED_AT"}),
        ("github.prs", {"mine": True}, "search_pull_requests", REPO | {"query": "author:@me is:open"}),
        ("github.pr_diff", {"number": 7}, "pull_request_read", REPO | {"pullNumber": 7, "method": "get_diff"}),
        (
            "github.rerun",
            {"id": 9, "failed": True},
            "actions_run_trigger",
            REPO | {"method": "rerun_failed_jobs", "run_id": 9},
        ),
    ],
    "kubernetes": [
        ("kube.get", {}, "kubectl_get", {"resourceType": "pods"}),
        ("kube.get", {"kind": "service", "name": "web"}, "kubectl_get", {"resourceType": "service", "name": "web"}),
        (
            "kube.logs",
            {"name": "a", "last": 5},
            "kubectl_logs",
            {"resourceType": "pod", "name": "a", "namespace": "default", "since": "5m"},
        ),
        ("kube.exec", {"pod": "a", "command": "ls -l /"}, "exec_in_pod", {"name": "a", "command": ["ls", "-l", "/"]}),
        (
            "kube.exec",
            {"pod": "a", "command": "ls | wc"},
            "exec_in_pod",
            {"name": "a", "command": ["sh", "-c", "ls | wc"]},
        ),
        ("kube.delete", {"kind": "pod", "names": ["a"]}, "kubectl_delete", {"resourceType": "pod", "name": "a"}),
        (
            "kube.create",
            {"kind": "secret", "name": "s"},
            "kubectl_create",
            {"resourceType": "secret", "name": "s", "secretType": "generic"},
        ),
        ("helm.uninstall", {"release": "r", "namespace": "n"}, "uninstall_helm_chart", {"name": "r", "namespace": "n"}),
    ],
}


@pytest.fixture
def clone(repo):
    """With stand-ins for the programs. kubectl prints the namespace of its context."""
    repo.git("remote", "add", "origin", "git@github.com:acme/api.git")
    repo.write("../bin/gh", "#!/bin/sh\n", executable=True)
    programs = repo.write("../bin/kubectl", "#!/bin/sh\nprintf %s $NAMESPACE\n", executable=True).parent
    repo.env["PATH"] = f"{programs}:{repo.env['PATH']}"
    assert repo.run("trust", "--yes").returncode == 0
    return repo


def route(box, capability, values, **keywords):
    [step] = box.plan("call", capability, json.dumps(values), **keywords)["steps"]
    assert step["route"] and "doubts" not in step, step
    return step["route"]


@pytest.mark.parametrize("kind", SENT)
def test_the_server_comes_first_and_is_sent_what_was_said(clone, kind):
    configure(clone, builtin=True, mine=replay(kind))
    for capability, values, tool, arguments in SENT[kind]:
        assert route(clone, capability, values) == {
            "kind": "mcp",
            "server": "mine",
            "tool": tool,
            "arguments": arguments,
        }


def test_the_program_does_what_the_server_cannot(clone):
    configure(clone, builtin=True, hub=replay("github"), cluster=replay("kubernetes"))
    assert route(clone, "github.pr", {})["command"] == "gh pr view"
    assert route(clone, "github.prs", {"state": "merged"})["command"] == "gh pr list --state merged"
    assert route(clone, "kube.delete", {"kind": "pod", "names": ["a", "b"]})["command"] == "kubectl delete pod a b"
    assert route(clone, "kube.get", {}, env={"NAMESPACE": "shop"})["command"] == "kubectl get pods"


def test_without_an_origin_the_repository_must_be_said(repo):
    configure(repo, builtin=True, hub=replay("github"))
    refused = repo.run("call", "github.commits")
    assert (refused.returncode, "`hub.list_commits` needs `repo` to be said" in refused.stderr) == (126, True)


def test_a_servers_change_is_not_previewed_by_the_program(clone):
    configure(clone, builtin=True, cluster=replay("kubernetes"))
    child = clone.spawn("call", "kube.delete", "kind=pod", "names=a", "namespace=shop", env={"NAMESPACE": "elsewhere"})
    child.expect_exact("[y/N]")
    assert "cluster.kubectl_delete" in child.before and "elsewhere" not in child.before
    child.sendline("y")
    assert finish(child) == 0
