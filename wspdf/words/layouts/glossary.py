"""Each heading is a term, and the paragraph under it is its definition."""

from collections import Counter
from itertools import pairwise

from wspdf.words import labels, splitting, vocabulary
from wspdf.words.blocks import TOP, Line
from wspdf.words.layouts import Attempt, share
from wspdf.words.splitting import size


def read(lines: list[Line]) -> Attempt:
    starts = [i for i, line in enumerate(lines) if line.level]
    bodies = {i: lines[i + 1 : j] for i, j in pairwise([*starts, len(lines)]) if j > i + 1}
    level = max(
        (counts := Counter(lines[i].level for i in bodies)), key=counts.__getitem__, default=TOP
    )
    peers = [i for i in bodies if lines[i].level == level]
    terms = {i: found for i in peers if _is_term(lines[i]) and (found := _definition(bodies[i]))}
    if level >= TOP or len(terms) < max(2, len(peers) * 0.6):
        return Attempt(lines, 0)
    settled = lines[: starts[0]]
    for i in starts:
        if i in terms:
            label, clue = terms[i][0], terms[i][1]
            settled.append(lines[i].entry(lines[i].text, clue, "a heading and its definition"))
            settled += (
                x.skipped("Further line of an entry")
                for x in bodies[i]
                if x.text not in clue and x != label
            )
            settled += (
                [label._replace(text=label.text.partition(":")[0]).skipped("Label")]
                if label
                else []
            )
        else:
            settled += [lines[i], *bodies.get(i, ())]
    return Attempt(settled, 0.98)


def _is_term(line: Line) -> bool:
    return size(line.text) <= 6 and not labels.numbered(line.text)


def _definition(body: list[Line]) -> tuple[Line | None, str] | None:
    """The line labelled as one, or the first paragraph. Nothing, if these lines are a list."""
    for line in body[:6]:
        label, _, clue = line.text.partition(":")
        if clue.strip() and vocabulary.column_role(label) == "clue":
            return line, clue.strip()
    paragraph = body[:1]
    for before, line in pairwise(body):
        if line.number > before.number + 1 or line.listed or len(before.text) < 50:
            break
        paragraph.append(line)
    rest = body[len(paragraph) :]
    marked = splitting.at_mark(body[0].text)
    listing = splitting.is_list(body[0].text, 3) or (marked and size(marked[0]) < 4)
    entries = (
        share(size(splitting.dashed_parts(x.text + " x")[0]) <= 4 for x in rest) * len(rest) > 2
    )
    prose = size(body[0].text) > 3 and (
        body[0].text[-1] in ".!?" or splitting.small_words(body[0].text)
    )
    if listing or entries or not prose or not body[0].is_open:
        return None
    return None, " ".join(line.text for line in paragraph)
