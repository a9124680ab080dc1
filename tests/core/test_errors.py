import sys

from router.core.errors import install_hint


def test_the_hint_installs_an_extra_into_this_environment():
    hint = install_hint("model")
    assert sys.executable in hint and "pip install 'openai>=" in hint and "websockets" not in hint
