import pytest

from ninefold.site import build


@pytest.fixture(scope="session")
def built():
    return build.whole_site()
