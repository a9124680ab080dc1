import pytest
from scripted_model import calls, says


@pytest.fixture
def project(repo, model):
    """The built-ins and a model, in a repository. `attempt` has the model make calls, and returns what it is told."""

    def attempt(*wanted, options=("--yes",), request="help me", **keywords):
        model.will(calls(*wanted), says("Over."))
        repo.run("--ask", request, *options, **keywords)
        return model.results()

    repo.define(model.config(), "config.yaml")
    repo.attempt = attempt
    yield repo
    (repo.home / "state/model.json").unlink(missing_ok=True)
