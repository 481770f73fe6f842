"""The examples in the docs run as they are printed."""

import re

import pytest
from support import ROOT, Table
from test_transcripts import check_transcript


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    assert found
    return "".join(found)


def test_the_python_interface(capsys):
    exec(blocks("docs/python.md", "python"), {})
    assert "¥520 short" in capsys.readouterr().out


@pytest.mark.parametrize("page", ["README.md", "docs/tutorial.md"])
def test_sessions(page):
    check_transcript(Table("campaign.nuyen"), blocks(page, "console"))


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
