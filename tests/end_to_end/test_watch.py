"""`check --watch`."""

import os
import signal
import subprocess

from programs import PLAIN, edited, write
from support import COMMAND, EXAMPLES, wait_until


def test_each_save_is_checked_and_compared_with_the_last(tmp_path):
    def saved(name, source):
        """As an editor does it, by putting a new file in the old one's place."""
        start, rounds = len(log.read_text()), log.read_text().count("Waiting")
        write(tmp_path, "swap", source).replace(tmp_path / name)
        wait_until(lambda: log.read_text().count("Waiting") > rounds, 60)
        return log.read_text()[start:].strip().splitlines()

    # The faults are in a helper, where no repair is searched for.
    skips_a_fish = edited(PLAIN, "range(1, 17)", "range(1, 16)")
    write(tmp_path, "search.py", edited(skips_a_fish, "range(1, 16)", "range(1, 9)"))
    command = [*COMMAND, "check", write(tmp_path, "main.py", "import search"), "--watch"]
    with (
        (log := tmp_path / "log").open("w") as output,
        subprocess.Popen([*command, "--input", EXAMPLES / "sample3.txt"], stdout=output) as watcher,
    ):
        try:
            wait_until(lambda: "Waiting" in log.read_text(), 60)
            assert log.read_text().startswith("WA")
            # How far it gets is the last line before the one that says that it waits.
            assert saved("search.py", skips_a_fish)[-2].startswith(
                "Further: on the last failing board it follows"
            )
            assert saved("main.py", "import search, (")[0].startswith("CE")
            assert saved("main.py", "import search")[-2].startswith("No further")
            first, *_, progress, _ = saved("search.py", PLAIN)
            assert (first[:2], progress) == ("AC", "Further: the last failing board passes now.")
            watcher.send_signal(signal.SIGINT)
            assert watcher.wait(20) == 130
        finally:
            watcher.kill()


def test_a_save_ends_a_check_that_would_go_on_for_long(tmp_path):
    """The first version sleeps for ever in each edited copy, so its search for a cause never gets on."""
    sleeping = "import builtins, time\nif hasattr(builtins, 'teen_shark_fuel'): time.sleep(999)\n"
    path = write(tmp_path, "main.py", sleeping + edited(PLAIN, "range(1, 17)", "range(1, 16)"))
    (scratch := tmp_path / "scratch").mkdir()
    command = [*COMMAND, "check", path, "--watch", "--input", EXAMPLES / "sample3.txt"]
    with (
        (log := tmp_path / "log").open("w") as output,
        subprocess.Popen(command, stdout=output, env=os.environ | {"TMPDIR": str(scratch)}) as watcher,
    ):
        try:
            wait_until(lambda: "Fish moves" in log.read_text(), 60)
            write(tmp_path, "main.py", PLAIN)
            wait_until(lambda: "Waiting" in log.read_text(), 60)
            # The first report has no closing part, which would name the board to replay.
            assert "--replay" not in log.read_text()
            assert "Further: the last failing board passes now." in log.read_text()
            assert not any(scratch.iterdir())
        finally:
            watcher.kill()
