import httpx

from bot.support.recent import KEPT_SECONDS
from tests.bot.crews.rigging import found, play_for_the_crew, tap


def link_in(shown):
    return shown.button("Web page").url


def look(world, link):
    world.clock.advance(KEPT_SECONDS)
    return httpx.get(f"{world.url}/api/crew", headers={"Authorization": f"Bearer {link.partition('#')[2]}"})


def test_the_page_shows_standings_and_tables_until_an_organiser_turns_it_off(open_world, database_url):
    world = open_world("telegram", pages=True)
    dee, mo = world.people(2)
    invite = found(dee, mo)
    play_for_the_crew(world, dee, mo)
    dee.say("/crew")
    link = link_in(dee.last)
    tap(dee, "Host a table")
    seen = look(world, link).json()
    assert [(row["name"], row["wins"]) for row in seen["standings"][0]["rows"]] == [("Mo", 1), ("Dee", 0)]
    assert seen["tables"][0]["watch"]
    assert invite[2:] not in str(seen)
    dee.say("/settings watching off")
    assert world.table.code not in look(world, link).text
    assert look(world, link[:-1] + "~").status_code == 401
    for line in ("/crew page off", "/crew page on"):
        dee.say(line)
        assert look(world, link).status_code == 401
    dee.say("/crew")
    assert look(world, link_in(dee.last)).status_code == 200
