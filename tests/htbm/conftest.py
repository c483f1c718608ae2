import pytest

from tests.htbm.everything import make_everything


@pytest.fixture
def everything(db):
    return make_everything()
