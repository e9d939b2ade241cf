"""Which legacy code page a text is in: the one that makes it read most like some language.

General detectors need more text than a word list has, so this one knows the letters of each
language and how words are shaped. A cost is roughly a negative log probability.
"""

import re
import unicodedata
from collections import Counter
from itertools import pairwise
from math import fsum

from wspdf.core.alphabet import script
from wspdf.core.patterns import lazy

# The letters beyond ASCII, the commonest first.
_LETTERS = {
    "es": "óíáñéúü",
    "fr": "éèêàçâôîûœëïù",
    "de": "äüößé",
    "pt": "ãçéáíóêõúâôà",
    "it": "àèùòìé",
    "nl": "ëéïèöü",
    "sv": "äöåé",
    "da": "øæåé",
    "is": "ðáíóþúöæéý",
    "ca": "àóéèíòçúïü",
    "pl": "łęąóżśćńź",
    "cs": "íáěčřžšéýůúňťď",
    "sk": "áíčýžšéúľťôňďäóĺŕ",
    "hu": "éáöőóüíúű",
    "hr": "čšžćđ",
    "ro": "ăţşâî",
    "tr": "ıüşçğöâî",
    "lt": "ėšųįžąūčę",
    "lv": "āēīšūļņžķčģ",
    "et": "äõüöšž",
    "ru": "оаеинтрслвкмдпуяыьгзбчйхжшюцщэфёъ",
    "uk": "оанівиретсклудмпязьбгчйхжцшюїєщфґ",
    "el": "αοιετνρσκμλπςάηίυόέγήδωύχθφώβξζψϊϋΐ",
    "he": "יוהלרמאתבשנעםדחקכפסןגטצזךףץ",
    "ar": "اليمرونبةتدعسفهكقحجأشطصىخإزضثذغئءظؤآپچژگک",
    "th": "านรอกเงม่ยลวั้ีดทิสตะปบคหแพขจไใชุูื็โำึถผ์ศซธษณญฟภฝฉ๊ฐๆฮ๋ฤฏฒฬฎฆ",
}
_WESTERN = "es fr de pt it nl sv da is ca"
# The code page, the cost of supposing it, and its languages.
_PAGES = (
    ("cp1252", 0.0, _WESTERN),
    ("mac-roman", 2.0, _WESTERN),
    ("cp1250", 1.5, "pl cs sk hu hr ro"),
    ("cp1254", 1.5, "tr"),
    ("cp1257", 3.5, "lt lv et"),
    ("cp850", 4.0, _WESTERN),
    ("iso8859-2", 3.5, "pl cs sk hu hr"),
    ("mac-latin2", 5.0, "pl cs sk hu"),
    ("cp1251", 0.0, "ru uk"),
    ("mac-cyrillic", 3.0, "ru uk"),
    ("koi8-r", 3.0, "ru"),
    ("cp866", 3.0, "ru"),
    ("cp1253", 1.0, "el"),
    ("mac-greek", 4.0, "el"),
    ("cp1255", 1.0, "he"),
    ("cp1256", 1.0, "ar"),
    ("cp874", 2.0, "th"),
    ("cp932", 2.0, "ja"),
    ("gbk", 2.0, "zh"),
    ("cp950", 3.0, "zh"),
    ("cp949", 2.0, "ko"),
)
# Where each two-byte code page keeps its everyday characters, and what one of them costs.
_EVERYDAY = {
    "cp932": ((0x829F, 0x8396, 4.5), (0x8141, 0x815B, 5.0), (0x889F, 0x9872, 7.5)),
    "gbk": ((0xB0A1, 0xD7F9, 7.0), (0xA1A1, 0xA3BF, 7.0)),
    "cp950": ((0xA440, 0xC67E, 7.2), (0xA140, 0xA17E, 7.0)),
    "cp949": ((0xB0A1, 0xC8FE, 6.2),),
}
_PUNCTUATION = "’‘“”–—…•«»¿¡°\xa0£€×÷·„،؟"
_UNLIKELY = 10.0
# Western letters where no Western language puts them, as when Polish is misread.
_MISPLACED = lazy(r"ñ(?![aeiouáéíóú])|œ(?![eiu])|\w\w\w[êæ]\b|è[aeiou]|\w[¿¡]|ê[^acemnpqtvs]")
_TOKEN = lazy(rb"[^\x00-\x2f:;]+")
_SAMPLE_WORDS = 300


def guess(data: bytes, lang: str | None) -> str:
    start = re.search(rb"[\x80-\xff]", data)
    offset = data.rfind(b"\n", 0, start.start()) + 1 if start else 0
    if start and start.start() - offset > 10_000:
        offset = start.start()
    tokens = [t for t in _TOKEN.findall(data[offset : offset + 200_000]) if not t.isascii()]
    sample = [token for token in tokens if len(token) < 400][:_SAMPLE_WORDS]
    old_mac = b"\r" in data and b"\n" not in data
    costs = {}
    for page, prior, languages in _PAGES:
        try:
            words = [token.decode(page) for token in sample]
        except UnicodeDecodeError:
            continue
        letters = Counter(c for word in words for c in word if not c.isascii())
        costs[page] = (
            prior
            - 5 * (old_mac and page.startswith("mac"))
            + fsum(map(_shape_cost, words))
            + min(_cost(letters, page, each) - 8 * (each == lang) for each in languages.split())
        )
    for page in sorted(costs, key=costs.__getitem__):
        try:
            data.decode(page)
        except UnicodeDecodeError:
            continue
        return page
    return "mac-roman"  # it has a character for every byte


def _cost(letters: Counter[str], page: str, lang: str) -> float:
    if page in _EVERYDAY:
        return fsum(count * _wide_cost(char, page) for char, count in letters.items())
    order = _LETTERS[lang]
    total = 0.0
    for char, count in letters.items():
        rank = order.find("ı" if char == "İ" else char.lower())
        if rank >= 0:
            total += count * (2.2 + 3.0 * rank / max(len(order), 12))
        elif char in _PUNCTUATION or (lang in ("he", "ar") and unicodedata.combining(char)):
            total += count * (2.5 if char in "’–\xa0" else 4.5)
        else:
            total += count * _UNLIKELY
    return total


def _wide_cost(char: str, page: str) -> float:
    code = int.from_bytes(char.encode(page, "replace"))
    costs = (cost for first, last, cost in _EVERYDAY[page] if first <= code <= last)
    return next(costs, 14.0)


def _shape_cost(word: str) -> float:
    """The cost of what real words do not do."""
    cost = 4.0 * len(_MISPLACED.findall(word))
    cost += sum(_pair_cost(left, right) for left, right in pairwise(word))
    for left, middle, right in zip(word, word[1:], word[2:], strict=False):
        between_letters = left.isalpha() and right.isalpha()
        if between_letters and middle in _PUNCTUATION and middle not in "’\xa0":
            cost += 3
        if between_letters and left.isupper() and middle.isupper() and right.islower():
            cost += 3
    if word[0] in "’ьыъЬЫЪς" or unicodedata.category(word[0]) == "Mn" or word[-1] in "σכמנצ":
        cost += 4
    if word.isupper():
        cost += 1
    return cost


def _pair_cost(left: str, right: str) -> int:
    if (left + right).isascii() or not (left + right).isalpha():
        return 0
    mixed = left.isascii() != right.isascii() and script(left) != script(right)
    accents = not left.isascii() and not right.isascii() and script(left) == "LATIN"
    return 6 * (left.islower() and right.isupper()) + 8 * mixed + 6 * (left in "ςךםןףץة") + accents
