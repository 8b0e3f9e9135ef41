import pytest

from tilecade.levels.tilemap import parse_tilemap
from tilecade.logic.core.errors import BadInput
from tilecade.scenes.i18n import translated


def test_an_error_in_a_file_is_translated_with_its_cause_but_not_its_name(pseudo_language):
    with pytest.raises(BadInput) as caught:
        parse_tilemap("...\n.?.", "Back {0}", ".")
    assert str(caught.value) == "Back {0}, line 2, column 2: unknown letter '?'; the letters are ."
    shown = translated(caught.value.message)
    assert shown.startswith("Back {0}, ĺïñé 2, çöĺüмñ 2: üñķñöŵñ ĺéţţéŕ '?'")
