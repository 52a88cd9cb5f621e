"""The fixtures of the tests of the back office and of the recipes."""

import pytest
from browser import chromium, visitor
from recipe_desk import Desk
from world import World


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def world():
    world = World()
    with world.service:
        yield world


@pytest.fixture
def page(browser, world):
    page = visitor(browser, world.service.run("login-link").strip())
    yield page
    assert page.faults == []
    page.context.close()


@pytest.fixture
def desk(request):
    desk = Desk(request.param)
    with desk.service:
        desk.install()
        yield desk
    desk.vendor.close()
