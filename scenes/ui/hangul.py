"""Joining Hangul's letters (jamo) into syllables, as the standard two-set keyboard does."""

import re

# In Unicode's order, from which a syllable's code is computed. A pair is typed as two keys.
_INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
_VOWELS = "ㅏ|ㅐ|ㅑ|ㅒ|ㅓ|ㅔ|ㅕ|ㅖ|ㅗ|ㅗㅏ|ㅗㅐ|ㅗㅣ|ㅛ|ㅜ|ㅜㅓ|ㅜㅔ|ㅜㅣ|ㅠ|ㅡ|ㅡㅣ|ㅣ"
_FINALS = (
    "|ㄱ|ㄲ|ㄱㅅ|ㄴ|ㄴㅈ|ㄴㅎ|ㄷ|ㄹ|ㄹㄱ|ㄹㅁ|ㄹㅂ|ㄹㅅ|ㄹㅌ|ㄹㅍ|ㄹㅎ"
    "|ㅁ|ㅂ|ㅂㅅ|ㅅ|ㅆ|ㅇ|ㅈ|ㅊ|ㅋ|ㅌ|ㅍ|ㅎ"
)
_VOWEL_LIST, _FINAL_LIST = _VOWELS.split("|"), _FINALS.split("|")


def _longest_of(choices: list[str]) -> str:
    return "|".join(sorted(choices, key=len, reverse=True))


# A consonant before a vowel begins the next syllable, and so cannot end this one.
_SYLLABLE = re.compile(
    f"([{_INITIALS}])({_longest_of(_VOWEL_LIST)})((?:{_longest_of(_FINAL_LIST[1:])})(?![ㅏ-ㅣ])|)"
)


def is_jamo(letter: str) -> bool:
    return "ㄱ" <= letter <= "ㅣ"


def is_syllable(letter: str) -> bool:
    return "가" <= letter <= "힣"


def composed(jamo: str) -> str:
    """Letters in the order typed, as text: ㅎㅏㄴㄱㅡㄹ is 한글."""
    return _SYLLABLE.sub(_syllable, jamo)


def split_last(jamo: str) -> tuple[str, str]:
    """The finished text, and the letters of the last syllable, which the next may change."""
    last = [match for match in _SYLLABLE.finditer(jamo) if match.end() == len(jamo)]
    start = last[0].start() if last else len(jamo) - 1
    return composed(jamo[:start]), jamo[start:]


def _syllable(match: re.Match[str]) -> str:
    initial, vowel, final = match.groups()
    index = _INITIALS.index(initial) * len(_VOWEL_LIST) + _VOWEL_LIST.index(vowel)
    return chr(ord("가") + index * len(_FINAL_LIST) + _FINAL_LIST.index(final))
