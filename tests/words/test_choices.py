"""What the user chooses: the columns, whether articles are hidden, and pictures."""

import pytest

from tests.words.support import brief, read, told
from wspdf.core.diagnostics import WspdfError
from wspdf.core.options import Options
from wspdf.pipeline.sources import chosen
from wspdf.words.reading import read_entries, read_inline

TABLE = "Unit,Spanish,English,French\n1,sol,sun,soleil\n1,mar,sea,mer"


@pytest.mark.parametrize(
    ("text", "columns", "expected"),
    [
        (TABLE, "english,French", "[Unit 1] sun=soleil|sea=mer"),
        (TABLE, "4", "[Unit 1] soleil|mer"),
        ("Week 1,Week 2\ncat,hen\ndog,pig", "Week 2", "hen|pig"),
        ("hot,cold\nbig,small", "2,1", "cold=hot|small=big"),
        ("sol - sun\nmar - sea", "2,1", "sun=sol|sea=mar"),
        ("sol - sun\nmar - sea", "2", "sun|sea"),
        ("Spanish = English\nsol = sun\nmar = sea", "English,Spanish", "sun=sol|sea=mar"),
        ("sol | m | sun\nmar | m | sea", "3,1", "sun=sol|sea=mar"),
        ("sol\n: sun\nmar\n: sea", "2,1", "sun=sol|sea=mar"),
        ("# A list\nsol: sun\n# Another\nmar: sea", "2,1", "[A list] sun=sol [Another] sea=mar"),
    ],
)
def test_columns(text, columns, expected):
    assert brief(read(text, columns=columns)) == expected


def test_columns_apply_to_typed_words():
    assert (
        brief(read_inline("sol: sun; mar: sea", Options(columns=("2", "1")))) == "sun=sol|sea=mar"
    )


@pytest.mark.parametrize(
    ("columns", "cause"),
    [("German,2", 'no column "German".*"French"'), ("5", "1 to 4"), ("2,2", "a column each")],
)
def test_wrong_columns_name_the_right_ones(columns, cause):
    with pytest.raises(WspdfError, match=cause):
        read(TABLE, "list.csv", columns=columns)


@pytest.mark.parametrize(
    ("words", "lang", "hidden"),
    [
        ("el perro|la casa|elefante|la", None, ["perro", "casa", None, None]),
        ("l'eau|L’île|de la crème|les amis", "fr", ["eau", "île", "crème", "amis"]),
        ("der Hund|die Katze|Diener|a la carte", None, ["Hund", "Katze", None, None]),
        ("die cast|the end", "en", [None, "end"]),
    ],
)
def test_no_articles(words, lang, hidden):
    options = Options(no_articles=True, lang=lang)
    (found,) = chosen([read_entries(words.split("|"))], options).lists
    assert [(word.text, word.hidden) for word in found.words] == list(
        zip(words.split("|"), hidden, strict=True)
    )


def test_no_articles_says_when_there_are_none():
    assert "changed nothing" in told(chosen([read("cat")], Options(no_articles=True)).notes)


@pytest.mark.parametrize(
    "text",
    [
        "cow: 🐄\nfarmer: 👩‍🌾\nheart: ❤️",
        "🐄 cow\n👩‍🌾 farmer\nheart ❤️",
        "Word,Picture\ncow,🐄\nfarmer,👩‍🌾\nheart,❤️",
        "🐄\tcow\n👩‍🌾\tfarmer\n❤️\theart",
    ],
)
def test_the_users_own_pictures(text):
    words = read(text).lists[0].words
    assert [(w.text, w.clue, w.picture) for w in words] == [
        ("cow", None, "🐄"),
        ("farmer", None, "👩‍🌾"),
        ("heart", None, "❤️"),
    ]


def test_a_picture_beside_a_clue_and_emoji_in_a_title():
    reading = read("# Halloween 🧛‍♂️\nbat: 🦇 It flies at night\ncat 🐈: It purrs")
    assert brief(reading) == "[Halloween 🧛‍♂️] bat=🦇 It flies at night|cat=It purrs"
    assert [word.picture for word in reading.lists[0].words] == [None, "🐈"]


def test_a_picture_that_opens_every_line_is_a_bullet():
    assert [w.picture for w in read("⭐ cat\n⭐ dog").lists[0].words] == [None, None]
