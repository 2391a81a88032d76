"""The tutorial, followed word for word.

With `RULEBINDER_TEST_WHEEL` naming a wheel, every command uses it, and the install and `serve` run too.
"""

import os
import re
import shlex
import shutil
import signal
import subprocess
from importlib.metadata import version
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
import yaml
from markdown_it import MarkdownIt

from rulebinder.cli import main

TUTORIAL = Path(__file__).resolve().parents[2] / "docs" / "tutorial.md"
WHEEL = os.environ.get("RULEBINDER_TEST_WHEEL")
WHEEL_NAME = f"rulebinder-{version('rulebinder')}-py3-none-any.whl"


def steps():
    """Each code block's language and text, and the last file that the words before it name."""
    file = None
    for token in MarkdownIt().parse(TUTORIAL.read_text(encoding="utf-8")):
        if token.type == "inline":
            file = [None, *re.findall(r"`(\S+\.(?:ya?ml|md))`", token.content)][-1]
        elif token.type == "fence":
            yield token.info, token.content, file


class Terminal:
    """Runs the tutorial's lines, one at a time."""

    def __init__(self, monkeypatch, capfd):
        self.monkeypatch, self.capfd, self.activate = monkeypatch, capfd, ""

    def run(self, line):
        program, *words = shlex.split(line)
        status = 0
        if program == "cd":
            self.monkeypatch.chdir(words[0])
        elif not WHEEL and (program in ("python3", ".", "python") or words == ["serve"]):
            pass
        elif program == ".":
            self.activate = f". {shlex.quote(str(Path(words[0]).absolute()))} && "
        elif words == ["serve"]:
            self.serve(line)
        elif program == "rulebinder" and not WHEEL:
            status = main(words)
        else:
            status = subprocess.run(["bash", "-c", self.activate + line], check=False).returncode
        return status, "".join(self.capfd.readouterr())

    def serve(self, line):
        command = ["bash", "-c", f"{self.activate}exec {line} --port 0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = next(each for each in server.stdout if each.startswith("Serving")).split()[2]
                with build_opener(ProxyHandler({})).open(address + "wreckers/army-builder.html") as page:
                    assert b"<rule-calculator" in page.read()
            finally:
                server.send_signal(signal.SIGTERM)


def edit(file, diff):
    old, new = ("".join(line[1:] for line in diff.splitlines(True) if line[0] == mark) for mark in "-+")
    text = file.read_text(encoding="utf-8")
    assert text.count(old) == 1, f"{file} must hold {old!r} once"
    file.write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.skipif(not (shutil.which("git") and shutil.which("bash")), reason="needs git and bash")
def test_the_tutorial_ends_with_a_published_game(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    Path("gitconfig").write_text("[user]\nname = Test\nemail = test@example.invalid\n")
    for name in [each for each in os.environ if each.startswith("GIT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    Path(WHEEL_NAME).write_bytes(Path(WHEEL).read_bytes() if WHEEL else b"")
    terminal, remote = Terminal(monkeypatch, capfd), shlex.quote(str(tmp_path / "remote.git"))
    terminal.run(f"git init --bare -b main {remote}")

    for language, text, file in steps():
        if language == "sh":
            for line in text.splitlines():
                status, said = terminal.run(line.replace("YOUR-REPOSITORY", remote))
                assert status == 0, f"{line}\n{said}"
        elif language == "console":
            line, *shown = text.splitlines()
            status, said = terminal.run(line.removeprefix("$ "))
            assert status == 2 and shown and all(each in said for each in shown), said
        elif language == "diff":
            edit(Path(file), text)
        else:
            assert not Path(file).exists()
            Path(file).write_text(text, encoding="utf-8")

    def page(name):
        return (tmp_path / "my-game/site/wreckers" / name).read_text(encoding="utf-8")

    assert "Wreckers" in page("index.html") and "Low Water</" not in page("index.html")
    assert "Eel Catcher" in page("factions.html") and "rules/slippery.html" in page("factions.html")
    assert "usually 150 points" in page("hiring.html") and 'value="150"' in page("army-builder.html")
    assert "3 VP more" in page("scenarios/ships-bell.html")
    assert "costs only 12 points" in page("tactics.html")

    # What GitHub does with the push.
    for line in (f"git clone {remote} ../runner", "cd ../runner"):
        assert terminal.run(line)[0] == 0
    assert Path("content/wreckers/tactics.md").is_file() and not Path("site").exists()
    workflow = yaml.safe_load(Path(".github/workflows/pages.yml").read_text())
    monkeypatch.setenv("RULEBINDER_SOURCE", workflow["env"]["RULEBINDER_SOURCE"])
    scripts = [step["run"] for step in workflow["jobs"]["build"]["steps"] if "run" in step]
    for script in scripts if WHEEL else scripts[:1]:
        subprocess.run(["bash", "-ec", terminal.activate + script], check=True)
    assert not WHEEL or Path("site/wreckers/tactics.html").is_file()
