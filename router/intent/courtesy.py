"""The set phrases around a request, so that "could you push, please" is exactly the example "push"."""

import re

GREETING = r"(?:(?:hey there|hey|hi|hello|yo|okay|ok|dear)\b|嘿|喂|你好|嗨)"
_OPENING = re.compile(
    rf"(?:[\s,，]+|\$ |{GREETING}(?= |,|，)"
    r"|(?:please|pls|plz|kindly|so|um+|uh+|oh|alright|just(?! \w+ed\b)|(?:can|could|would) (?:you|u))(?= |,)"
    r"|i['’]?d like you to(?= )|请你?(?![求假])|麻烦你?|帮我|帮忙)*",
    re.IGNORECASE,
)
_CLOSING = re.compile(
    r"(?i)(?:[\s,，]+(?:please|pls|plz)\b|(?: for me)?[,，]\s*(?:thanks|thank you|thx)\b|[\s,，]*谢谢)+[\s.!?。！？]*$"
)
_ASKING = re.compile(r"(?i)(?:can|could|would) (?:you|u)")
_LONGEST_CLOSING = 60


def opening_of(text: str) -> int:
    """Where the request itself starts."""
    return match.end() if (match := _OPENING.match(text)) else 0


def core_of(text: str) -> tuple[int, int]:
    """Where the request itself starts and ends."""
    start = opening_of(text)
    closing = _CLOSING.search(text, max(start, len(text) - _LONGEST_CLOSING))
    end = len(text.rstrip(" \t\n?") if _ASKING.search(text, 0, start) else text.rstrip())
    return start, closing.start() if closing else max(start, end)
