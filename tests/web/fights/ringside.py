"""A person at a fight, with JavaScript off."""

import re

from tests.sites import words
from webapp.storage.fights import get_fight

SNAIL, APE = "monster-island.snail", "monster-island.ape"


def start(person, *refs, **fields):
    response = person.post("/fights", {"monster": list(refs or (SNAIL, APE)), **fields})
    assert response.status_code == 303, words(response)
    return Ringside(person, response.location)


def follow(ring):
    """Press the coach's button until the fight is over."""
    while 'class="ending"' not in (page := ring.person.get(ring.path)).text:
        label = re.search(r'aria-describedby="advice"[^>]*>(.*?)</button>', page.text, re.DOTALL)[1]
        assert ring.person.press(page, re.escape(label)).status_code == 303
    return ring


class Ringside:
    def __init__(self, person, path):
        self.person, self.path = person, path

    @property
    def fight(self):
        return get_fight(self.person.app.extensions["database"], self.path.split("/")[2], None)

    @property
    def words(self):
        return words(self.person.get(self.path))

    @property
    def revision(self):
        return re.search(r'name="revision" value="(\d+)"', self.person.get(self.path).text)[1]

    def tap(self, deed, revision=None, **fields):
        form = {"revision": revision or self.revision, **fields}
        return self.person.post(f"{self.path}/{deed}", form)

    def move(self, offer, revision=None, **answers):
        fields = {f"q-{key}": answer for key, answer in answers.items()}
        return self.tap("move", revision, offer=offer, **fields)

    def set_life(self, seat, life):
        return self.move("set-gauge", seat=seat, key="life", value=life)

    def roll(self, *rolls):
        for roll in rolls:
            response = self.tap("roll", roll=roll)
            assert response.status_code == 303, words(response)
