"""A table whose header says what its columns hold: ``Word, Clue``, ``Unit, Spanish, English``."""

from wspdf.words import columns, splitting, vocabulary
from wspdf.words.blocks import Row
from wspdf.words.columns import Band
from wspdf.words.layouts import Plan, share
from wspdf.words.splitting import starts_small


def is_header(row: Row, first: bool) -> bool:
    """Further down than the first row, only a plain case counts."""
    cells = row.filled
    roles = [vocabulary.column_role(cell) for cell in cells]
    if len(cells) < 2 or not any(roles) or any(splitting.size(cell) > 5 for cell in cells):
        return False
    if not first:
        telling = {"word", "clue"} <= set(roles) or roles.count("language") > 1
        return all(roles) and (telling or "word" in roles) and not starts_small(cells[0])
    if set(roles) == {"word", "group"} and len(cells) > 2 and starts_small(cells[0]):
        return len({*map(vocabulary.key, cells)} - vocabulary.LIST_KINDS) > 1  # word, week, list
    if {"word", "clue", "language", "example"} & set(roles) and share(roles) > 0.5:
        return True
    capitals = not any(map(starts_small, cells))
    named = {"word", "clue"} & set(roles) or roles[0] == "group" or all(roles)
    return bool(named) and (
        (capitals and columns.length(cells) < 3) or roles[0] == "word" != cells[0].lower()
    )


def roles_of(band: Band) -> dict[int, str]:
    header = band.header or Row(0, ())
    roles = {
        i: vocabulary.column_role(header.at(i)) for i in {*band.cells, *range(len(header.cells))}
    }
    terms = [i for i in roles if vocabulary.key(header.at(i)) == "term"]
    if list(roles.values()).count("word") > len(terms):  # then a term is part of a school year
        roles |= dict.fromkeys(terms, "group")
    return dict(sorted(roles.items()))


def groups_of(band: Band) -> tuple[int, ...]:
    """The columns that name lists: Term and Week, or else the first such as Category."""
    header = band.header or Row(0, ())
    named = [i for i, role in roles_of(band).items() if role == "group" and i in band.cells]
    kinds = vocabulary.LIST_KINDS | {"term"}
    counted = [i for i in named if vocabulary.key(header.at(i)).split()[0] in kinds]
    shared = [i for i in named if len(set(band.cells[i])) < len(band.rows) * 0.7]
    lists = any(splitting.is_list(cells[0], 3) for cells in band.cells.values())
    return tuple(counted or shared[:1] or named[: lists or len(band.cells) > 4])


def plan(band: Band) -> Plan:
    roles, groups = roles_of(band), groups_of(band)
    texts = band.holding("text", "class")

    def named(*wanted: str) -> list[int]:
        return [i for role in wanted for i in band.cells if roles[i] == role and i not in groups]

    spare = [i for i in named("language", "") if i in band.holding("text")]
    words = (
        named("word") or (named("language") or spare)[: bool(named("clue", "language", "example"))]
    )
    if not words:
        return Plan(0)
    if len(words) > 1 and (several := _side_by_side(band, words, named("clue"))):
        return Plan(1, "columns named in the header", several, groups)
    word = words[0]
    likely = [
        i for i in spare if columns.explains(band.cells[word], band.cells[i]) > columns.UNKNOWN
    ]
    ranked = [
        *named("clue"),
        *words[1:],
        *(i for i in named("language") if i in texts),
        *likely,
        *named("example"),
    ]
    clue = next((i for i in ranked if i != word), None)
    if clue is None:
        unnamed = [i for i in spare if band.header and not band.header.at(i).strip()]
        return Plan(
            1,
            "the column named in the header",
            tuple((i, None) for i in sorted({word, *unnamed})),
            groups,
        )
    if columns.is_longer(band.cells[word], band.cells[clue]):  # a card with the term on its front
        word, clue = clue, word
    return Plan(1, "columns named in the header", ((word, clue),), groups)


def _side_by_side(
    band: Band, words: list[int], clues: list[int]
) -> tuple[tuple[int, int | None], ...]:
    """``Word 1, Word 2`` or ``Word, Clue, Word, Clue``, but not ``English word, French word``."""
    if len(clues) == 1 or (
        not clues and columns.explains(*(band.cells[i] for i in words[:2])) > columns.UNKNOWN
    ):
        return ()
    ends = [*words[1:], max(band.cells) + 1]
    return tuple(
        (word, next((clue for clue in clues if word < clue < end), None))
        for word, end in zip(words, ends, strict=True)
    )
