import pytest

from narrator.script import loader


@pytest.fixture(params=["installed", "python"])
def either_parser(request, monkeypatch):
    if request.param == "python":
        monkeypatch.setattr(loader, "Loader", loader.PythonLoader)
