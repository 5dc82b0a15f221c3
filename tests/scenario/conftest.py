import pytest

from narrator.scenario import loader


@pytest.fixture(params=["installed", "python"])
def either_parser(request, monkeypatch):
    if request.param == "python":
        monkeypatch.setattr(loader, "Loader", loader.PythonLoader)
