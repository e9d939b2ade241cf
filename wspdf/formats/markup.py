"""Users' text made safe for XML."""

_REPLACED = {
    **dict.fromkeys([*range(32), *range(0xD800, 0xE000), 0xFFFE, 0xFFFF], " "),
    **{
        ord(char): f"&{name};"
        for char, name in zip('&<>"', ("amp", "lt", "gt", "quot"), strict=True)
    },
}


def escaped(text: str) -> str:
    return text.translate(_REPLACED)
