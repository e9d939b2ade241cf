"""The words that give a list's structure away, in the languages that teachers write them in."""

import re
import unicodedata
from functools import lru_cache

from wspdf.core.patterns import lazy


def key(text: str) -> str:
    """Text as it is looked up here: small letters, without accents or punctuation."""
    return _unpunctuated(_folded(text[:200]))


def known(names: str) -> frozenset[str]:
    """A hyphen joins the words of one name."""
    return frozenset(map(_unpunctuated, _folded(names).split()))


def _folded(text: str) -> str:
    if (text := text.casefold()).isascii():
        return text
    parts = unicodedata.normalize("NFD", text.replace("ı", "i"))
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", parts))


def _unpunctuated(text: str) -> str:
    if text.isalnum() and "º" not in text:
        return text
    return " ".join(re.sub(r"\(s\)|[!-/:-@\[-`{-~’–—°º№]", " ", text).split())


# With a number, these start a list.

LIST_KINDS = known("""
    week wk weeks lesson unit list set chapter module section spelling spellings wordlist
    semana lección unidad lista tema capítulo semaine leçon unité liste chapitre dictée séquence
    woche lektion einheit kapitel lernwörter lição unidade aula settimana lezione unità elenco
    capitolo les lijst hoofdstuk thema woordpakket tydzień lekcja rozdział vecka läxa uke uge
    viikko týden lekce hét lecke hafta ünite ders săptămâna lecția tuần bài minggu wythnos
    неделя урок список тема раздел глава тиждень εβδομάδα μάθημα ενότητα κεφάλαιο λίστα
    שבוע שיעור יחידה רשימה פרק الأسبوع أسبوع الدرس درس الوحدة وحدة सप्ताह पाठ สัปดาห์ที่ บทที่
""")
# These hold lists, and seldom are one.
OUTER_KINDS = known("""
    term semester quarter trimester year grade class book autumn spring summer fall winter
    trimestre grado curso année klasse classe класс
""")
# With a number, these may start a list or be an entry: "Level 2", "Route 66".
LOOSE_KINDS = OUTER_KINDS | known("""
    level group day part stage phase step test round topic theme puzzle block session cycle review
    sort story nivel grupo día parte niveau groupe jour série gruppe tag teil blok
""")
NUMBER_WORDS = known("""
    one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty thirty forty first second third fourth fifth sixth
    uno dos tres cuatro cinco seis siete ocho nueve diez un deux trois quatre cinq eins zwei drei
    vier fünf um dois três due tre الأول الثاني الثالث الرابع الخامس الأولى الثانية الثالثة
""")
WORDS = known("""
    word words palabra palabras mot mots wort wörter palavra palavras parola parole woord woorden
    słowo słowa słówka wyraz ord sana slovo szó kelime слово слова λέξη λέξεις מילה מילים
    كلمة الكلمة الكلمات शब्द คำศัพท์ từ từ-vựng kata 单词 單字 词语 単語 단어
""")
TITLE_WORDS = WORDS | known("""
    list spelling spellings vocabulary vocab wordsearch wordlist crossword glossary puzzle
    vocabulario ortografía lista vocabulaire liste wortschatz vokabeln lernwörter vocabulário
    vocabolario woordenlijst словарь список λεξιλόγιο
""")
# "Challenge words" adds to the list above it.
EXTRAS = known("""
    challenge bonus review extra extension optional additional revision tricky reto repaso desafío
    révision défi
""")
LEVELS = known("easy medium hard beginner intermediate advanced group")
LONE_HEADERS = WORDS | known("term terms")
LABEL_WORDS = EXTRAS | known("""
    spelling sight vocabulary vocab high frequency common exception basic core key new my our this
    week s weekly pattern topic heart red list the de del
""")
# What a line under a heading talks about, when it describes the list.
TOPICS = TITLE_WORDS | known("""
    sound sounds vowel vowels consonant consonants prefix prefixes suffix suffixes ending endings
    pattern patterns rule rules blends digraph digraphs homophones contractions plurals
    syllable syllables letters nouns verbs adjectives adverbs review practice practise focus
    family families
""")
REMARKS = known("""
    note notes nb tip hint focus rule spelling-rule pattern spelling-pattern skill objective goal
    instructions directions homework reminder remember test test-date due due-date date name class
    teacher grade school source author exported created updated subject topic theme phonics
    dictation sentence example score signature nombre fecha nota regla nom datum
""")
# Headings over sentences that are not entries.
PROSE_TITLES = known("sentence sentences dictation notes instructions activities homework tips")
SIDE_TITLES = known(
    "contents table-of-contents references sources licence license see-also credits"
)
FILE_DETAILS = known(
    "exported source author created generated format usage note version license date"
)
TITLE_LABELS = known("title topic theme título titre titel titolo")
SMALL_WORDS = known("""
    a an the of to in on at for with and or is are it its your you my up out off that this as by
    not no be de la el en y los las un una del le les du des et der die das und ein zu di il o da
    het een van и в на не
""")
ARTICLES = {
    lang: tuple(names.split())
    for lang, names in {
        "en": "the a an",
        "es": "el la los las un una unos unas",
        "fr": "de_la de_l' le la les l' un une des du",
        "de": "der die das ein eine",
        "it": "il lo la l' i gli le un uno una un'",
        "pt": "o a os as um uma",
        "ca": "el la els les l' un una",
        "nl": "de het een 't",
        "sv": "en ett",
        "da": "en et",
        "no": "en ei et",
        "ro": "un o",
        "hu": "a az egy",
        "cy": "y yr",
        "ga": "an na",
        "el": "ο η το οι τα ένας μια μία ένα",
    }.items()
}
ANY_ARTICLE = known(" ".join(name for names in ARTICLES.values() for name in names))
PRONOUNS = known("he she él ella il elle ils er sie ele lui")
PARTS_OF_SPEECH = known("""
    n v vb adj adv prep pron conj pl sg m f nf nm noun verb adjective adverb preposition pronoun
    conjunction plural singular vt vi nt masc fem mpl fpl npl inv irr sth sb qch qn etw jdn jdm
    interjection article determiner phrase masculine feminine neuter
""")
SIDE_SHEETS = known("""
    read-me readme notes instructions about info help cover contents metadata explanation intro
    introduction
""")
DEFAULT_SHEET = lazy(
    r"(?:sheet|worksheet|table|hoja|feuille?|tabelle|planilha|folha|página|foglio|blad|blatt|arkusz"
    r"|ark|taul|list|sayfa|munka|лист|аркуш|φύλλο|גיליון|ورقة|工作表|シート|시트)\d+"
    r"|(?:sheet|hoja|feuille|table) ?\d*|data|export|words",
    re.I,
)

_LANGUAGES = """
    english spanish french german italian portuguese dutch polish russian greek hebrew arabic latin
    chinese japanese korean welsh irish español inglés français anglais deutsch englisch italiano
    inglese português inglês nederlands engels polski angielski русский английский swedish norwegian
    danish finnish turkish czech hungarian romanian ukrainian hindi thai vietnamese indonesian
    catalan swahili tagalog mandarin svenska engelska norsk dansk engelsk suomi türkçe ingilizce
    spanisch französisch latein espagnol allemand francés alemán hanzi kanji kana 中文 英文 英语
    日本語
    英語 한국어 영어 en eng es fr de pt nl ru pl sv ja zh ko tr native foreign target
"""
_COLUMNS = {
    "word": WORDS
    | known("""
        answer answers entry entries term terms keyword keywords vocabulary vocab spelling spellings
        phrase solution word-list wordlist front headword lemma expression
        término respuesta vocabulario terme réponse
        begriff antwort lösung vokabel termo resposta termine risposta antwoord hasło термин ответ
    """),
    "clue": known("""
        clue clues definition definitions meaning meanings hint hints description question
        translation translations def gloss about explanation back
        definición pista pistas significado traducción pregunta indice
        définition traduction sens hinweis bedeutung erklärung übersetzung frage dica definição
        tradução definizione indizio significato traduzione omschrijving betekenis vertaling
        definicja znaczenie podpowiedź tłumaczenie определение значение подсказка перевод вопрос
        ορισμός σημασία הגדרה רמז פירוש تعريف التعريف المعنى anlam anlamı nghĩa
        arti 释义 字義 意味 뜻
    """),
    "group": LIST_KINDS - known("spelling spellings wordlist lernwörter")
    | known("category topic theme title group set categoría catégorie thème kategorie categoria")
    | known("grade year sound phoneme grapheme digraph family"),
    "language": known(_LANGUAGES),
    "example": known(
        "sentence sentences example examples example-sentence ejemplo exemple beispiel"
    ),
    "other": known("""
        stt ref index pinyin romaji reading ipa phonetic transliteration audio emoji gender plural
        no nr num number n id item notes note remarks remark comment comments date level grade year
        type pos part-of-speech word-class class length letters syllables frequency count rank
        page source picture image score done checked difficulty tags pronunciation focus rule
        pattern monday tuesday wednesday thursday friday look say cover write check número notas
    """),
}


@lru_cache(maxsize=4096)
def column_role(header: str) -> str:
    """word, clue, group, language, example or other, for a known name of a column; else empty."""
    if header.strip() in ("#", "№"):
        return "other"
    name = key(header)
    for role, names in _COLUMNS.items():
        if name in names:
            return role
    words = key(re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", header[:80])).split()
    return _role_of_phrase(words, "(" in header) if 2 <= len(words) <= 4 else ""


def _role_of_phrase(words: list[str], has_brackets: bool) -> str:
    """ "Unit no", "Word count", "English meaning", "Spelling words"."""
    roles, first, last = list(map(column_role, words)), words[0], words[-1]
    tests = {
        "group": roles[0] == "group" and last in ("no", "number", "name", "title", "id"),
        "other": roles[-1] == "other" and roles[0],
        "example": "example" in roles,
        "clue": "clue" in (roles[0], roles[-1]) and "back" not in (first, last),
        "language": "language" in roles and (all(roles) or has_brackets),
        "word": LABEL_WORDS.issuperset(words[:-1])
        if roles[-1] == "word"
        else first in WORDS and last.isdigit(),
    }
    return next((role for role, passed in tests.items() if passed), "")
