"""Korean particles, whose form depends on the last sound of the word before them."""

import re
import unicodedata

# The form after a consonant, and the form after a vowel.
_FORMS = [
    ("이", "가"),
    ("은", "는"),
    ("을", "를"),
    ("과", "와"),
    ("아", "야"),
    ("으로", "로"),
    ("이나", "나"),
    ("이랑", "랑"),
    ("이라", "라"),
    ("이라는", "라는"),
    ("이에요", "예요"),
]
#: A translation may write a pair in either order.
PAIRS = {"/".join(written): forms for forms in _FORMS for written in (forms, forms[::-1])}

# Words are matched decomposed, so that a syllable's final consonant is a letter of its own.
# Digits and initials are read by their Korean names. Foreign spelling only suggests the sound.
_ENDS_IN_L = re.compile(r"(\u11af|ㄹ|[178]|(?<![a-z])r|le?|ль?)$")
_ENDS_IN_CONSONANT = re.compile(
    r"""(
        [\u11a8-\u11c2ㄱ-ㅎ] | [036] | [んン] | [мн]ь?
        | [mn] | ng | [aeiouymn][mn]e                  # Tom, King, Jane
        | ck | (?<![aeiou])([aeiou]|oo)([bckpt]|tt)    # Jack, Bob, Matt; not Mark or Kate
    )$""",
    re.VERBOSE,
)
_INITIALS = re.compile(r"\b([A-Z]{1,2}|[B-DF-HJ-NP-TV-Z]+)$")


def particle_after(word: str, pair: str) -> str:
    after_consonant, after_vowel = PAIRS[pair]
    spoken = "".join(each for each in unicodedata.normalize("NFD", word) if _is_spoken(each))
    spoken = spoken.rstrip()
    if initials := _INITIALS.search(spoken):
        spoken = initials[0][-1]
    if _ENDS_IN_L.search(spoken.lower()):
        return after_vowel if after_vowel == "로" else after_consonant
    return after_consonant if _ENDS_IN_CONSONANT.search(spoken.lower()) else after_vowel


def _is_spoken(letter: str) -> bool:
    return letter.isalnum() or letter == " "
