"""Makes wordlists/languages.txt, the table by which wspdf tells the language of a list.

    pip install scikit-learn
    python scripts/train_languages.py CLDR_ANNOTATIONS SCOWL_WORDS

CLDR_ANNOTATIONS is the `annotations` folder of npm's cldr-annotations-full, whose emoji names and
keywords are the everyday words of each language. SCOWL_WORDS is Debian's wamerican word list.
"""

import json
import sys
import unicodedata
from collections import Counter
from pathlib import Path
from random import Random

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from wspdf.core.guessing import NAMES, STEP, ZERO, pieces, words_of

WORDLISTS = Path(__file__).resolve().parent.parent / "wordlists"
LANGUAGES = "es fr de it pt nl pl sv da no fi cs hu tr ro ca cy ga id hr sk lt fil"
PIECES = 12_000
# Model-written: what beginners' lists are full of, and emoji are not.
SCHOOL_WORDS = {
    "es": """lunes martes miércoles jueves viernes sábado domingo enero febrero marzo abril mayo
        junio julio agosto septiembre octubre noviembre diciembre el la los las un una que por
        para con pero como muy donde cuando yo tú él ella nosotros ellos soy eres es somos son
        estoy está tengo tiene hay mi su del al ser estar tener hacer ir ver dar querer poder
        hola adiós gracias buenos días veinte treinta cuarenta cien tío tía primo sobrino""",
    "fr": """lundi mardi mercredi jeudi vendredi samedi dimanche janvier février mars avril mai
        juin juillet août septembre octobre novembre décembre le la les un une des du et est
        je tu il elle nous vous ils suis sommes sont ai avons ont dans sur sous avec pour mais
        qui que très aussi être avoir aller faire bonjour merci salut vingt trente quarante
        cent oncle tante cousin frère soeur toujours jamais beaucoup alors après avant""",
    "de": """montag dienstag mittwoch donnerstag freitag samstag sonntag januar februar märz
        mai juni juli oktober dezember der die das ein eine und ist ich du er sie wir ihr bin
        bist sind habe hat haben sein nicht auch aber oder mit von auf für sehr hallo danke
        bitte zwanzig dreißig hundert onkel tante bruder schwester wer wie wo wann""",
    "it": """lunedì martedì mercoledì giovedì venerdì sabato domenica gennaio febbraio marzo
        aprile maggio giugno luglio agosto settembre ottobre novembre dicembre il lo gli le
        che non sono siamo io lui lei noi voi essere avere ciao grazie venti cento zio zia""",
    "pt": """segunda terça quarta quinta sexta feira sábado domingo janeiro fevereiro março abril
        maio junho julho agosto setembro outubro novembro dezembro os as um uma não eu você
        ele ela nós sou são tenho muito onde quando olá obrigado vinte cem tio tia irmão""",
    "nl": """maandag dinsdag woensdag donderdag vrijdag zaterdag zondag januari februari maart
        mei juni juli augustus oktober de het een en ik jij hij zij wij ben zijn heb niet ook
        maar van op voor twintig honderd oom tante broer zus""",
}
HEADING = """\
# How much each run of letters points to each language. Made by scripts/train_languages.py.
# Sources: CLDR 49 annotations, (c) Unicode, Inc. (licences/unicode.txt);
# SCOWL (licences/scowl.txt); and some model-written words.
"""


def annotated(folder: Path, lang: str) -> set[str]:
    file = json.loads((folder / lang / "annotations.json").read_text("utf-8"))
    texts = file["annotations"]["annotations"].values()
    return {word for each in texts for part in each.values() for word in words_of(part)}


def unaccented(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def examples(folder: Path, scowl: Path) -> dict[str, list[str]]:
    rng = Random(1)
    every = [word for word in scowl.read_text("utf-8").split() if "'" not in word]
    lines = (WORDLISTS / "themes/common.txt").read_text("utf-8").splitlines()
    english = annotated(folder, "en") | {line for line in lines if line.isalpha()}
    rare = rng.sample([word for word in every if word.islower()], 8000)
    names = words_of([word for word in every if word.istitle()])
    found = {"en": sorted(english) + words_of(rare), NAMES: names}
    for lang in LANGUAGES.split():
        words = sorted(annotated(folder, lang)) + SCHOOL_WORDS.get(lang, "").split() * 5
        # People often type without accents.
        found[lang] = words + [unaccented(word) for word in words[::3] if not word.isascii()]
    return found


def main() -> None:
    found = examples(Path(sys.argv[1]), Path(sys.argv[2]))
    words = [word for each in found.values() for word in each]
    labels = [number for number, each in enumerate(found.values()) for _ in each]
    counts = Counter(piece for word in words for piece in pieces(word))
    kept = sorted(sorted(counts, key=lambda piece: (-counts[piece], piece))[:PIECES])
    features = CountVectorizer(analyzer=pieces, vocabulary=kept).transform(words)
    model = LogisticRegression(C=1, max_iter=200, fit_intercept=False, class_weight="balanced")
    model.fit(features, labels)
    lines = [" ".join(found)]
    for piece, weights in zip(kept, model.coef_.T, strict=True):
        steps = (min(max(round(weight / STEP), -40), 46) for weight in weights)
        lines.append(f"{piece} {''.join(chr(ZERO + step) for step in steps)}")
    (WORDLISTS / "languages.txt").write_text(HEADING + "\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
