import pytest

from tests.words.support import brief, read, told
from wspdf.core.diagnostics import WspdfError
from wspdf.core.options import Options
from wspdf.words.sections import choose

YEAR = "# Year 2 Week 3: Pets\ncat\n# Year 2 Week 4\nhen\nCat\n# Year 2 Week 30\npig\n# Review\nowl"


def chosen(text, **options):
    return choose(read(text).lists, Options().changed(options))


@pytest.mark.parametrize(
    ("section", "firsts"),
    [
        ("review", "owl"),
        ("Week 3", "cat"),
        ("30", "pig"),
        ("3-4", "cat hen"),
        ("4,3", "hen cat"),
        (["Review", "pets", "3"], "owl cat"),
    ],
)
def test_sections_by_title_number_and_range(section, firsts):
    assert [each.words[0].text for each in chosen(YEAR, section=section).lists] == firsts.split()


def test_a_number_is_a_position_where_no_title_has_it():
    assert brief(chosen("# Pets\ncat\n# Farm\nhen", section="2")) == "[Farm] hen"
    assert "position was used" in told(chosen(YEAR, section="1").notes)


def test_a_range_with_gaps_says_so():
    assert "Not every number in 3-6" in told(chosen(YEAR, section="3-6").notes)


@pytest.mark.parametrize(("section", "hint"), [("Reveiw", 'mean "Review"'), ("9", "are 4 lists")])
def test_a_missing_section_lists_those_there_are(section, hint):
    with pytest.raises(WspdfError, match=hint):
        chosen(YEAR, section=section)


def test_merge_joins_lists_and_reports_repeats():
    merged = chosen(YEAR, merge=True)
    assert brief(merged) == "cat|hen|pig|owl"
    assert 'line 5: Repeated, so used once: "Cat"' in told(merged.notes)
