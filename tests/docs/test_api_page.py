import re
from pathlib import Path

from piepmatz_schemas.problems import PROBLEMS

PAGE = Path(__file__).parents[2] / "docs/api.md"


def test_the_api_page_lists_every_error_code_under_its_status():
    rows = re.findall(r"^\| ([\d, ]+) \| (.*?) \|", PAGE.read_text(), re.MULTILINE)
    listed = {code: statuses for statuses, codes in rows for code in re.findall(r"`(\w+)`", codes)}

    assert listed.keys() == PROBLEMS.keys()
    assert all(str(kind.status) in listed[code] for code, kind in PROBLEMS.items())
