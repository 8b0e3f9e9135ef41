import pytest

from tilecade.levels.runner.formats import read_level_file


@pytest.fixture
def read(tmp_path):
    def read(content, name="level.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_level_file(path)

    return read
