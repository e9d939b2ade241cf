"""What happens to a list on its way to puzzles, whatever their kind."""

from pathlib import Path

import pytest

from tests.making import ANIMALS, common, made, options_of
from wspdf.core import progress
from wspdf.core.diagnostics import Note, Rank, WspdfError
from wspdf.core.wordlist import Word, WordList
from wspdf.pipeline import batch, exports, notes, sources
from wspdf.pipeline.job import changed
from wspdf.pipeline.workers import Workers

PICTURED = ["cow", "pig", "horse", "sheep"]


def note(batch, code):
    [found] = [each for each in batch.notes if each.code == code]
    return found


def from_words(words, kind="wordsearch", **given):
    return batch.make(kind, [WordList("T", tuple(words), "a.txt")], options_of(**given), Workers())


def test_a_grid_skips_words_of_one_letter_and_says_so():
    done = from_words([Word("cat", line=1), Word("a", line=2), Word("I", line=3)])
    assert [entry.text for entry in done.puzzles[0].entries] == ["cat"]
    assert str(note(done, "left-out")).startswith("a.txt, line 2: Left out, being too short")
    with pytest.raises(WspdfError, match=r'0 words that can be used.*too short.*"a"'):
        made(["a"])


def test_only_the_hidden_part_of_a_word_takes_cells():
    done = from_words([Word("el perro", hidden="perro")], lang="es", max_length=5)
    [entry] = done.puzzles[0].entries
    assert (entry.text, "".join(entry.cells)) == ("el perro", "PERRO")


def test_too_few_different_puzzles_are_repeated_with_a_note():
    done = made(["cat", "cow"], "crossword", count=6)
    different = len({puzzle.grid for puzzle in done.puzzles})
    assert len(done.puzzles) == 6 > different
    assert f"{6 - different} of the 6 repeat" in note(done, "repeats").message
    assert "--" not in note(done, "repeats").message


def test_the_language_is_named_when_it_is_guessed_and_its_phrases_when_they_are_lacking():
    spanish = "perro gato caballo vaca oveja conejo gallina ardilla tortuga ballena".split()  # noqa: SIM905
    assert "Spanish" in note(made(spanish), "language").message
    assert not made(common(12)).notes or "language" not in {n.code for n in made(common(12)).notes}
    assert "Welsh" in note(made(spanish, lang="es", sheet_lang="cy"), "no-translation").message
    assert made(spanish, lang="es", sheet_lang="fr").puzzles[0].title == "Mots mêlés"


def test_words_with_no_picture_are_noted_refused_or_not_drawn():
    words = [*PICTURED, "because"]
    assert '"because"' in note(made(words, pictures=True), "no-picture").message
    assert not exports.export("txt", made(words, pictures=True).job, Workers()).notes
    for kind, given in ("wordsearch", {"list": "pictures"}), ("crossword", {"pictures": True}):
        with pytest.raises(WspdfError, match='no picture for "because"'):
            made(words, kind, **given)
    for given in {"list": "pictures"}, {"pictures": True}:
        [puzzle] = made(words, pick=4, **given).puzzles
        assert [entry.text for entry in puzzle.entries if entry.picture] == PICTURED
    assert len(made(words, pictures=True, pick=5).puzzles[0].entries) == 5


def test_one_picture_is_never_the_only_clue_to_two_words():
    words = [Word("chicken", picture="🐔"), Word("hen", picture="🐔"), Word("cow")]
    assert all(entry.picture for entry in from_words(words, pictures=True).puzzles[0].entries)
    with pytest.raises(WspdfError, match='no picture for "hen"'):
        from_words(words, list="pictures")
    drawn = from_words(words, list="pictures", pick=2).puzzles[0].entries
    assert [entry.text for entry in drawn] == ["chicken", "cow"]


def test_a_chosen_picture_wins_and_must_be_printable():
    [puzzle] = from_words([Word("cow", picture="🐮")], pictures=True).puzzles
    assert puzzle.entries[0].picture == "🐮"
    with pytest.raises(WspdfError, match=r"a\.txt, line 4: .* not an emoji that can be printed"):
        from_words([Word("cow", line=4, picture="\U0001fafe")])


def test_a_finished_puzzle_can_gain_and_lose_pictures():
    def shown(job):
        return exports.export("txt", job, Workers()).data().decode()

    job = made(PICTURED).job
    assert "🐄" not in shown(job) and "🐄" in shown(changed(job, {"pictures": True}))
    assert "🐄" not in shown(changed(made(PICTURED, pictures=True).job, {"pictures": False}))


def test_notes_come_by_rank_once_with_the_harmless_ones_in_one_line():
    harmless = [Note(f"{n} {{is}} fine.", code="same", rank=Rank.HARMLESS) for n in "AB"]
    lost = Note("Lost.", rank=Rank.DROPPED)
    every = [*harmless, Note("Try."), lost, lost, Note("So.", rank=Rank.HARMLESS)]
    assert list(map(str, notes.folded(every))) == [
        "Lost.",
        "Try.",
        "A {is} fine. (1 more like this.) So.",
    ]


def test_work_can_be_stopped_inside_one_puzzle():
    class Stop(Exception):
        pass

    reports = []

    def watcher(*report):
        reports.append(report)
        if len(reports) == 3:
            raise Stop

    with pytest.raises(Stop), progress.watched(watcher):
        made(ANIMALS, "crossword")
    assert reports == [("Making", 0, 1)] * 3


def test_a_plain_list_reports_before_its_words_are_sifted():
    reports = []
    with progress.watched(lambda *report: reports.append(report)):
        sources.chosen([sources.from_theme("animals")], options_of())
    assert reports == [("Reading", 0, 0)]


def test_pictures_report_each_page():
    reports = []
    with progress.watched(lambda *report: reports.append(report)):
        exports.export("png", made(PICTURED, paper="4x6").job, Workers())
    assert reports[-2:] == [("Drawing", 1, 2), ("Drawing", 2, 2)]


def test_render_joins_files_and_each_keeps_its_look(cli):
    cli("make", "--words", "cat, dog", "--case", "lower", "--paper", "a4", "-o", "a.json")
    cli("make", "--words", "red, blue", "--hints", "-o", "b.json")
    apart = [cli("render", name, "--key", "none", "-o", "-").out for name in ("a.json", "b.json")]
    result = cli("render", "a.json", "b.json", "--key", "none", "-o", "-", "-o", "c.json")
    assert "differ in --paper" in result.err and "Wrote 2 puzzles" in result.err
    assert all(each.partition("\n")[2] in result.out for each in apart)
    assert "Version 2" in result.out and "Version" not in apart[0]
    assert cli("render", "a.json", "b.json", "-o", "b.json", "--force").status == 1
    assert Path("c.json").exists()


def test_render_names_an_option_that_no_puzzle_takes(cli):
    cli("crossword", "--words", "cat, hat", "-o", "a.json")
    result = cli("render", "a.json", "--list", "none", "-o", "-")
    assert result.status == 0 and "has a use for --list" in result.err


def test_a_note_names_the_lists_that_it_is_true_of(cli):
    Path("a.txt").write_text("Week 1\nstone\nnotes\nonset\n\nWeek 2\ncat\ncow\n")
    said = cli("crossword", "a.txt", "--count", 3, "-o", "-").err
    assert 'a.txt, "Week 2": No more different crosswords' in said
    assert said.count("fill-in") == said.count("a.txt: There are no clues") == 1
