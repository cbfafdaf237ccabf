import re
from html import unescape

import pytest

from tests import pdfs
from tests.monsters import island_monster
from tests.sites import Person, words
from webapp.games.registry import all_games, game_named
from webapp.storage.monsters import set_player
from webapp.storage.players import add_player, set_here
from webapp.storage.results import results_at
from webapp.web import printouts

NAMES = ("Ant", "Bat", "Cod", "Dab", "Eel")


class Club:
    """A host's table, and its monsters by name."""

    def __init__(self, app, count=3, system="monster-island", build=island_monster):
        self.host, self.db, self.build = Person(app), app.extensions["database"], build
        self.id = self.host.start_table(system)
        self.path, self.ids = f"/tables/{self.id}", {}
        for name in NAMES[:count]:
            self.seat(name)

    def seat(self, name, person=None):
        self.ids[name] = (person or self.host).add(self.build(name=name), self.id)

    def post(self, path, **form):
        named = {
            key: [self.ids.get(each, each) for each in value.split()]
            if key in ("winner", "monster")
            else value
            for key, value in form.items()
        }
        return self.host.post(self.path + path, named, follow_redirects=True)

    def fight(self, names, by=None):
        form = {"table": self.id, "monster": [self.ids[name] for name in names.split()]}
        return (by or self.host).post("/fights", form).location

    def tap(self, fight, what, **form):
        revision = re.search(r'name="revision" value="(\d+)"', self.host.get(fight).text)[1]
        assert self.host.post(f"{fight}/{what}", {"revision": revision, **form}).status_code == 303

    def beat(self, fight, seat):
        answers = {"q-seat": seat, "q-key": "life", "q-value": 0}
        self.tap(fight, "move", offer="set-gauge", **answers)

    @property
    def page(self):
        return self.host.get(f"{self.path}/season")

    @property
    def points(self):
        rows = re.findall(
            r'<b>(\w+)</b>.*?"points">(\d+)', self.page.text.split("<tbody>")[1], re.S
        )
        return [(name, int(points)) for name, points in rows]

    @property
    def ready(self):
        matches = re.findall(r'<li class="match ready">(.*?)</li>', self.page.text, re.S)
        return [re.findall(r"<b>(\w+)</b>", match) for match in matches]


@pytest.fixture
def league(shared_app):
    (club := Club(shared_app)).post("/season/new", kind="league")
    return club


def test_a_fight_counts_by_itself_and_its_winner_is_crowned_everywhere(league):
    league.beat(league.fight("Ant Bat"), 0)
    assert league.points == [("Bat", 5), ("Ant", 1), ("Cod", 0)]
    for path in (league.path, f"{league.path}/season"):
        assert "King of Monster Island Bat" in words(league.host.get(path))
    assert "Standings 1 Bat 5 2 Ant 1 – Cod 0" in words(league.host.get(f"{league.path}/room"))
    record = words(league.host.get(f"/monsters/{league.ids['Bat']}"))
    assert (
        "Won 1 Drew 0 Lost 0 W King of Monster Island The league: number 1, with 5 points" in record
    )


def test_an_undone_last_move_takes_its_result_with_it(league):
    league.beat(fight := league.fight("Ant Bat"), 0)
    league.tap(fight, "undo")
    assert league.points == [("Ant", 0), ("Bat", 0), ("Cod", 0)]
    league.beat(fight, 1)
    assert league.points == [("Ant", 5), ("Bat", 1), ("Cod", 0)]


def test_a_match_that_was_played_on_paper_takes_one_tap_and_can_be_undone(league):
    league.fight("Ant Bat Cod")
    asked = league.host.get(f"{league.path}/results")
    told = league.host.get(league.host.press(asked, "It was a draw", verdict="2").location)
    assert "Cod beat Ant and Bat." in words(told)
    assert league.points == [("Cod", 5), ("Ant", 1), ("Bat", 1)]
    assert "Ant vs Bat" not in words(league.host.get(league.path))
    league.host.press(told, "Undo")
    assert league.points == [("Ant", 0), ("Bat", 0), ("Cod", 0)]
    assert "Ant vs Bat" in words(league.host.get(league.path))


@pytest.mark.parametrize(
    ("form", "told", "points"),
    [
        ({"winner": "Cod", "monster": "Ant"}, "Cod beat Ant.", [1, 0, 5]),
        ({"winner": "Ant Bat", "monster": "Ant Cod"}, "Ant and Bat beat Cod.", [5, 5, 1]),
        ({"monster": "Ant Bat", "draw": "on"}, "Ant and Bat drew.", [3, 3, 0]),
    ],
)
def test_any_other_fight_on_paper_counts_once_for_a_double_tap(league, form, told, points):
    for _ in range(2):
        page = league.post("/results", ticket="one", **form)
    assert told in words(page)
    assert dict(league.points) == dict(zip(NAMES, points, strict=False))
    league.host.press(page, "Undo")
    assert results_at(league.db, league.id) == []


@pytest.mark.parametrize(
    ("form", "cure"),
    [
        ({"monster": "Ant"}, "Tap the winner first."),
        ({"winner": "Ant", "monster": "Ant"}, "Choose another monster as well."),
        ({"winner": "Ant", "monster": "gone"}, "has left the table"),
        ({"winner": "Ant", "monster": " ".join("bcdefghijklm")}, "12 monsters at the most"),
    ],
)
def test_a_slip_is_explained_and_the_winner_stays_chosen(league, form, cure):
    page = league.post("/results", **form)
    assert (page.status_code, cure in words(page)) == (422, True)
    assert (f'value="{league.ids["Ant"]}" checked' in page.text) == ("winner" in form)


def test_any_result_can_be_corrected_struck_out_and_put_back(league):
    league.beat(fight := league.fight("Ant Bat"), 1)
    result = f"/results/{fight.rpartition('/')[2]}"
    assert "Corrected by the host" in words(league.post(result, verdict="1"))
    assert league.points[0] == ("Bat", 5)
    assert "The host says: Bat beat Ant." in words(league.host.get(fight))
    struck = league.post(result, status="struck")
    assert league.points == [("Ant", 0), ("Bat", 0), ("Cod", 0)]
    league.host.press(struck, "Undo")
    assert league.points[0] == ("Bat", 5)
    league.post(result, verdict="as-played")
    assert league.points[0] == ("Ant", 5)
    assert league.post(result, verdict="7").status_code == 400


def test_the_host_can_keep_players_own_fights_out_of_the_league(league):
    dab, eel = league.host.invite(league.id), league.host.invite(league.id)
    league.seat("Dab", dab), league.seat("Eel", eel)
    league.beat(league.fight("Dab Eel", by=dab), 1)
    league.post("/season/settings", name="Winter", hosts_only="on")
    league.beat(league.fight("Dab Eel", by=dab), 1)
    assert league.points[0] == ("Dab", 5)
    assert "Practice, for no points" in words(league.page)
    assert "Won 2 Drew 0" in words(dab.get(f"/monsters/{league.ids['Dab']}"))
    assert "Change" not in words(dab.get(f"{league.path}/season"))


def test_a_monster_that_is_taken_away_is_named_nowhere_but_wins_over_it_stand(league):
    league.post("/results", winner="Ant", monster="Bat")
    league.post(f"/remove/{league.ids['Bat']}")
    assert league.points == [("Ant", 5), ("Cod", 0)]
    assert "Bat" not in words(league.page)


def test_a_game_masters_villain_is_named_in_results_but_takes_no_crown(league):
    league.ids["Doom"] = league.host.add(island_monster(name="Doom", npc=True), league.id)
    for _ in range(2):
        league.beat(league.fight("Ant Doom"), 0)
    league.post("/results", winner="Bat", monster="Cod")
    assert "Doom beat Ant." in words(league.post("/season/end"))
    assert "King of Monster Island Bat" in words(league.page)


def test_monsters_on_one_side_win_or_lose_together(app):
    game = game_named("gss")
    club = Club(app, 2, game.key, game.mascot.monster.changed)
    club.post("/season/new", kind="league")
    result = f"/results/{club.fight('Ant Bat').rpartition('/')[2]}"
    assert "They won They lost" in words(club.host.get(f"{club.path}/results"))
    assert "Ant and Bat lost." in words(club.post(result, verdict="nobody"))
    assert "Ant and Bat won." in words(club.post(result, verdict="0,1"))


def test_a_finished_season_is_kept_and_takes_no_more_fights(league):
    league.post("/results", winner="Ant", monster="Bat")
    league.post("/season/end")
    league.beat(league.fight("Ant Cod"), 0)
    assert league.post("/results", winner="Cod", monster="Ant").status_code == 422
    assert "Count the fight played so far" in words(league.host.get(f"{league.path}/season/new"))
    spring = league.post("/season/new", kind="league", name="Spring", earlier="on")
    assert league.points[0] == ("Cod", 5)
    winter = unescape(re.search(r'href="([^"]*)">The league<', spring.text)[1])
    assert "King of Monster Island Ant" in words(league.host.get(winter))
    assert league.host.post(winter.replace("?", "/reopen?")).status_code == 400
    for _ in range(2):
        league.host.post(spring.request.full_path.replace("?", "/delete?"))
    assert "King of Monster Island Ant" in words(league.page)


def test_a_knock_out_with_a_bye_a_draw_a_latecomer_and_an_absence(league):
    league.post("/results", winner="Cod", monster="Ant")
    league.post("/season/new", kind="knock-out", monster="Ant Bat Cod")
    assert league.ready == [["Ant", "Bat"]]  # the league's leader has the bye
    league.post("/results", monster="Ant Bat", draw="on")
    assert "They drew, so they fight again." in words(league.page)
    league.seat("Dab")
    league.host.press(league.page, "Add Dab")
    assert league.ready == [["Cod", "Dab"], ["Ant", "Bat"]]
    assert "Knock-out Cod vs Dab Ant vs Bat" in words(league.host.get(f"{league.path}/room"))
    league.beat(league.fight("Ant Bat"), 0)
    league.post("/results", monster="Cod Dab", winner="Dab", walkover="on")
    assert league.ready == [["Dab", "Bat"]]
    league.post("/results", monster="Dab Bat", winner="Dab")
    assert "King of Monster Island Dab" in words(league.page)
    assert "Won 1 Drew 0 Lost 0" in words(league.host.get(f"/monsters/{league.ids['Dab']}"))


def test_a_round_starts_the_matches_of_those_who_are_here(shared_app):
    club = Club(shared_app, count=3)
    player = add_player(club.db, club.id, "Dev")
    club.seat("Dab")
    set_player(club.db, club.ids["Dab"], player.id)
    set_here(club.db, player.id, False)
    club.post("/season/new", kind="knock-out", monster="Ant Bat Cod Dab")
    for _ in range(2):
        page = club.post("/season/round")
    (result,) = results_at(club.db, club.id)
    assert club.ids["Dab"] not in result.monsters
    assert "wait, for want of Dev." in words(page)
    assert "Go to the fight" in words(page)
    set_here(club.db, player.id, True)
    assert "Start the next matches" not in words(club.post("/season/round"))
    club.host.post(f"/fights/{result.id}/delete")
    assert "Start the next matches" in words(club.host.get(club.path))


@pytest.mark.parametrize(
    ("form", "cure"),
    [
        ({"kind": "knock-out", "monster": "Ant", "name": "Cup"}, "2 to 32 monsters, not 1"),
        ({"kind": "league", "name": "x" * 81}, "80"),
    ],
)
def test_a_season_that_cannot_start_keeps_its_form(shared_app, form, cure):
    page = Club(shared_app).post("/season/new", **form)
    assert (page.status_code, cure in words(page)) == (422, True)
    assert f'value="{form["name"]}"' in page.text


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_every_game_has_seasons_and_prints_them_even_with_no_pdf_engine(app, game, monkeypatch):
    monkeypatch.setattr(printouts, "can_print", lambda: False)
    club = Club(app, 2, game.key, game.mascot.monster.changed)
    club.post("/season/new", kind="league")
    fight = club.fight("Ant Bat")
    club.post(f"/results/{fight.rpartition('/')[2]}", verdict="1")
    assert club.points == [("Bat", 5), ("Ant", 1)]
    for printout in ("standings", "certificates"):
        assert game.crown.upper() in words(club.host.get(f"{club.path}/season/{printout}.pdf"))
    assert "BAT WINS!" in words(club.host.get(f"{fight}/newspaper.pdf"))


@pytest.mark.pdf
def test_certificates_come_as_one_pdf_on_the_chosen_paper(league):
    add_player(league.db, league.id, "Zoë")
    pdf = league.host.get(f"{league.path}/season/certificates.pdf?paper=a4&ink=lines").data
    assert [round(page.width) for page in pdfs.pages(pdf)] == [595] * 4
    assert "Zoë" in pdfs.page_texts(pdf)[3]


def test_a_parent_and_one_child_meet_no_season(shared_app):
    club = Club(shared_app, count=1)
    child = club.host.invite(club.id)
    club.seat("Bat", child)
    club.beat(fight := club.fight("Ant Bat", by=child), 0)
    for person in (club.host, child):
        for path in (club.path, fight):
            assert not re.search("season|league|standings|result", words(person.get(path)), re.I)
    assert "Its record Won 1 Drew 0 Lost 0" in words(child.get(f"/monsters/{club.ids['Bat']}"))


def test_a_season_with_its_usual_name_has_it_in_each_readers_language(app):
    club, spanish = Club(app), {"Accept-Language": "es"}
    club.post("/season/new", kind="league")
    club.host.post(f"{club.path}/season/settings", {"name": "La liga"}, headers=spanish)
    assert "The league" in words(club.host.get(f"{club.path}/season"))
    assert "La liga" in words(club.host.get(f"{club.path}/season", headers=spanish))
