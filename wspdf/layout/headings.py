"""What stands above and below a sheet's blocks: name and date, title, instruction and footer."""

from wspdf.layout import furniture, style
from wspdf.layout.frame import Frame
from wspdf.layout.pages import Block


def title(text: str, lang: str, frame: Frame, size: float, most: int = 3) -> Block:
    old = style.Frame(*frame[:2], frame.style.family, frame.large, *frame[3:6])
    return furniture.title(text, lang, old, size, most)


def footer(text: str, number: str, lang: str, frame: Frame) -> Block:
    old = style.Frame(*frame[:2], frame.style.family, frame.large, *frame[3:6])
    return furniture.footer(text, number, lang, old)
