"""The README and the pages say what is so."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from piepmatz_api.settings import Settings
from tests.support.server import Server, environment_with

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_readmes_walk_through_plays_a_game_to_its_scores(database_url):
    blocks = re.findall(r"```sh\n(.*?)```", PAGES[0].read_text(), re.DOTALL)
    [script] = [block for block in blocks if "curl" in block]

    with Server({"DATABASE_URL": database_url}, "--no-worker") as server:
        script = script.replace("http://127.0.0.1:8000", server.url)
        script = script.replace(".venv/bin", str(Path(sys.executable).parent))
        environment = environment_with({"no_proxy": "127.0.0.1"})
        done = subprocess.run(["bash", "-eo", "pipefail", "-c", script], capture_output=True, env=environment)

    assert (done.returncode, done.stderr) == (0, b"")
    assert b"game_finished" in done.stdout
    assert b"The record fits" in done.stdout


def test_the_settings_page_lists_exactly_the_settings():
    listed = re.findall(r"^\| `([A-Z_]+)` \|", (ROOT / "docs/settings.md").read_text(), re.MULTILINE)

    assert sorted(listed) == sorted(Settings.variables().values())


def _anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    broken = []
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in _anchors(target)):
            broken.append(f"{path}#{anchor}")

    assert broken == []
