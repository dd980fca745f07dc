import pytest


@pytest.fixture
def contents(script, monkeypatch, tmp_path):
    """Of a small project that depends on pytest-xdist, which in turn needs execnet."""
    files = ("__init__.py", "room/__init__.py", "room/late.py", "room/table.sql", "room/__pycache__/late.pyc")
    for name in (*(f"pontoon_qt/{file}" for file in files), "ui/room/form.ui", "resources/sounds/make.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    wanted = ["pytest_xdist>=3", "miniaudio", "absent; python_version < '3'"]
    (tmp_path / "pyproject.toml").write_text(f"project.dependencies = {wanted}")
    monkeypatch.setattr(script("contents"), "ROOT", tmp_path)
    return script("contents")


def test_all_of_our_own_is_taken_though_nothing_imports_it(contents):
    assert contents.own_modules() == ["pontoon_qt", "pontoon_qt.room", "pontoon_qt.room.late"]
    data = {file.name: folder for file, folder in contents.own_data()}
    assert data == {"table.sql": "pontoon_qt/room", "form.ui": "pontoon_qt/ui/room"}


def test_a_new_dependency_brings_its_modules_and_licence_and_those_of_its_own(contents, script):
    assert {"xdist", "execnet", "_cffi_backend"} <= set(contents.library_modules())
    assert not {"pycparser", "psutil", "numpy"} & contents.libraries()
    folders = {folder for _, folder in script("licence_texts").gather()}
    assert {"licences/pytest-xdist", "licences/execnet", "licences/cffi"} <= folders
