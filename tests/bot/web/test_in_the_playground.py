from bot import settings
from bot.app import App


def test_the_page_keeps_its_own_policy_which_lets_it_draw_the_cards(database_url):
    app = App(settings.load({"DATABASE_URL": database_url}, env_file=None))
    try:
        response = app.local_site.test_client().get("/table")
    finally:
        app.close()
    assert response.status_code == 200
    assert "img-src 'self' data:" in response.headers["Content-Security-Policy"]
