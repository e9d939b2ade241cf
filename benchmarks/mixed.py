"""Random requests of every kind, for the second checker and the property tests."""

from random import Random
from typing import Any

from wspdf.kinds.wordsearch.shapes import NAMES
from wspdf.words.themes import read_theme, theme_names

FOREIGN = {
    "es": "árbol nube ñandú oso niño corazón pingüino mañana canción azúcar león jardín sol mar",
    "de": "Straße Fuß Mädchen Bär Öl Tür Schule Käse Größe Apfel Brücke Maus Eis See",
    "pl": "żółw łąka gęś książka źródło słońce ćma koń miś chleb szkoła woda las sad",
    "ru": "школа ёжик книга учитель тетрадь солнце чайник кот ток окно дом мама шалаш",
    "el": "θάλασσα ήλιος σχολείο βιβλίο γάτα σκύλος μαϊμού ουρανός νερό ψωμί φως μέλι",
    "he": "שלום כלב חתול ספר ילדים מחשב שולחן עפרון תפוח מים לחם בית שמש",
    "ar": "مدرسة كتاب قلم شمس قمر سلام طائرة حديقة أسد برتقال باب بحر نهر",
}
_TRICKY = "cat cats saw was were we're level noon at it is on no a.m. stop pots top class much this"
_TRICKY += " hits ice yo-yo R2D2 grass Sussex therapist the there eye gossip"
TRICKY = [*_TRICKY.split(), "ice cream"]
THEMES = [[word.text for word in read_theme(name).words] for name in theme_names()]


def request(rng: Random) -> tuple[list[str], dict[str, Any]]:
    """The words and the options of a word search."""
    options: dict[str, Any] = {"seed": rng.randrange(10**6), "lang": "en"}
    if (source := rng.random()) < 0.2:
        options["lang"] = rng.choice(list(FOREIGN))
        pool = FOREIGN[options["lang"]].split()
    else:
        pool = TRICKY if source < 0.4 else rng.choice(THEMES)
    words = rng.sample(pool, rng.randint(1, min(len(pool), 30)))
    tight = max(round((sum(map(len, words)) * rng.uniform(1.1, 2)) ** 0.5), *map(len, words))
    spare = [word for word in pool[:60] if word not in words]
    chances = {
        "level": (0.9, rng.choice(["easy", "medium", "hard", "expert"])),
        "directions": (0.15, rng.sample(["R", "L", "D", "U", "DR", "DL", "UR", "UL"], 3)),
        "size": (0.3, (tight + rng.randrange(3), tight + rng.randrange(3))),
        "scale": (0.15, rng.uniform(1.2, 4)),
        "no_overlap": (0.15, True),
        "shape": (0.15, rng.choice(NAMES)),
        "message": (0.06, " ".join(spare[:2])),
        "bonus": (0.1, spare[2:4]),
        "accents": (0.2, "fold"),
    }
    options |= {name: value for name, (chance, value) in chances.items() if rng.random() < chance}
    if "shape" in options:
        options.pop("size", None)
    return words, options


def request_for(kind: str, rng: Random) -> tuple[list[str] | dict[str, str], dict[str, Any]]:
    """The words, with clues half of the time, and those of the options that the kind takes."""
    words, options = request(rng)
    if kind == "wordsearch":
        return words, options
    taken = {
        "seed",
        "lang",
        "accents",
        *{"scramble": ["level"], "crossword": ["message"]}.get(kind, []),
    }
    options = {name: value for name, value in options.items() if name in taken}
    if kind == "matching" or rng.random() < 0.5:
        return {word: f"Clue {number}" for number, word in enumerate(words)}, options
    return words, options
