"""Holds a club night through the site's own forms, for `freeze.py` to store."""

from io import BytesIO

from tests.art.photos import drawing, saved
from tests.web.clubs import ClubNight
from tests.web.fights.ringside import APE, SNAIL, Ringside, follow, start
from webapp.storage.links import Role, link_to


def hold_club_night(app):
    """Return the links and addresses by which a test can find it all again."""
    night = ClubNight(app)
    host, mia, leo = night.host, night.child("Mia"), night.child("Leo")
    leo.post("/language", {"speak": "es"})
    leo.get(night.path)
    rex, mog = night.builds(mia, "Rex"), night.builds(leo, "Mog")
    photo = BytesIO(saved(drawing().resize((85, 110))))
    mia.post(f"/monsters/{rex}/picture", {"photo": (photo, "rex.jpg")})
    doom = night.builds(host, "Doom", npc=True, notes="Afraid of bees")
    host.post(f"{night.path}/monsters/{doom}/hide", {"hidden": "yes"})
    night.set(wounds_carry="yes")

    host.post(f"{night.path}/season/new", {"kind": "league", "name": "Frozen league"})
    won = night.fight(rex, mog, anyway="1")
    won.set_life(0, 12)
    won.set_life(1, 0)
    encounter = host.post("/encounters", {"monster": [doom, SNAIL], "table": night.id}).location

    choices = {"q-map": "volcano", "q-side-0": "red", "q-side-1": "red", "q-extra-life-2": "5"}
    on_map = start(host, APE, SNAIL, APE, table=night.id, **choices)
    on_map.move("set-place", seat=0, value="A1")

    rung = follow(Ringside(mia, mia.post("/play", {"rung": "jungle", "monster": APE}).location))
    return {
        "table": night.id,
        "host": link_to(night.db, Role.HOST, night.id).token,
        "pass": night.pass_of("Leo"),
        "climber": link_to(night.db, Role.RECOVER, rung.fight.collection).token,
        "monsters": {"Rex": rex, "Mog": mog, "Doom": doom},
        "encounter": encounter,
        "map_fight": on_map.path,
    }
