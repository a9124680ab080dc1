"""What the history must neither wait for nor keep."""

import threading

from router.core.home import Home
from router.store.history.log import Filter, History, Record


def test_a_long_query_holds_up_no_record(local):
    history = History(Home.locate(local.env))
    saving = threading.Thread(target=history.save, args=[Record(None, 1e10, 0, None, "/", "a")])
    with history.file.read() as connection:
        connection.execute("BEGIN").execute("SELECT * FROM requests").fetchall()
        saving.start()
        saving.join(30)
        assert not saving.is_alive()
    assert history.statistics(Filter())["requests"] == 1
    history.close()


def test_a_negated_request_keeps_its_secret_out_of_the_history(bare):
    bare.define("capabilities: {vault: {examples: 'open the vault with {{password}}', scripts: 'true {{password}}'}}")
    done = bare.run("don't open the vault with tunafish")
    assert done.returncode == 127 and "open the vault with ***" in (history := bare.say("history --json").stdout)
    assert "tunafish" not in history
