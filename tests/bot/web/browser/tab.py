"""The live table in a browser's tab, as a person meets it: by roles and names."""

import re

from playwright.sync_api import expect

from tests.processes import PATIENCE, wait_for

RANKS = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}
SUITS = {"c": "Clubs", "d": "Diamonds", "h": "Hearts", "s": "Spades"}

# Cards overlap, so the middle of one is often under the next.
_SHOWING = """(card) => {
    card.scrollIntoView({ block: "nearest" });
    const box = card.getBoundingClientRect(), points = [];
    for (let y = 4; y < box.height; y += 8)
        for (let x = 4; x < box.width; x += 8)
            if (card.contains(document.elementFromPoint(box.x + x, box.y + y))) points.push({ x, y });
    const median = (axis) => points.map((point) => point[axis]).sort((a, b) => a - b)[points.length >> 1];
    return points.length ? { x: median("x"), y: median("y") } : null;
}"""
# Under Playwright every tab is visible, whichever is in front.
_SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# A test taps faster than anyone could mean to, so the page is told that a second passed before each.
_UNHURRIED = """{
    const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    let skipped = 0;
    addEventListener("pointerdown", () => { skipped += 1000; }, true);
    Object.defineProperty(Event.prototype, "timeStamp", { get() { return real.call(this) + skipped; } });
}"""


def spoken(card):
    return f"{RANKS.get(card[:-1], card[:-1])} of {SUITS[card[-1]]}"


class Tab:
    """`words` puts the English names that it is given into the page's language."""

    def __init__(self, page, words=str):
        self.page, self.words = page, words
        self.errors, self.requests, self._excused = [], [], []
        page.set_default_timeout(PATIENCE * 1000)
        page.add_init_script(_UNHURRIED)
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))  # CSP's too
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.requests.append(request))
        self.heading = page.get_by_role("heading", level=1)
        self.table = self.named("region", "Table")
        self.controls = self.named("region", "Controls")
        self.result = self.named("region", "Result")
        self.hand = self.named("toolbar", "Your hand")
        self.run = self.named("group", "Your run")
        self.seats = self.named("list", "Seats").get_by_role("listitem")
        self.sheet = page.get_by_role("dialog")
        self.read_aloud = page.get_by_role("log")
        self.your_turn = self.named("heading", "Your turn")
        self.reconnecting = self.toast("Reconnecting")
        self.suggestions = self.named("group", "Suggested turns").get_by_role("button")
        self.suits = self.named("group", "Name a suit")

    def excuse(self, *words):
        """Errors and foreign requests that have these words in them."""
        self._excused += words

    def faults(self):
        home = re.match(r"http://127\.0\.0\.1:\d+/", self.page.url)[0]
        foreign = [each.url for each in self.requests if not each.url.startswith((home, "data:"))]
        return [each for each in self.errors + foreign if not any(words in each for words in self._excused)]

    def named(self, role, name, within=None):
        """A name that ends in … is how it starts."""
        name = self.words(name)
        wanted = re.compile(f"^{re.escape(name[:-1])}") if name.endswith("…") else name
        return (within or self.page).get_by_role(role, name=wanted, exact=True)

    def button(self, name, within=None):
        return self.named("button", name, within)

    def toast(self, words):
        return self.page.get_by_role("status").filter(has_text=self.words(words))

    def card(self, card):
        return self.button(f"{spoken(card)}…", self.hand)

    def press(self, name, within=None):
        self.button(name, within).click()

    def reloading(self):
        """Not `expect_navigation`, which a closing sheet's step back in the history would satisfy before the reload."""
        return self.page.expect_event("load")

    def double_tap(self, name):
        """The second half lands once the page has drawn the answer to the first."""
        box = self.button(name).bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.evaluate("Object.defineProperty(MouseEvent.prototype, 'timeStamp', {value: 0, configurable: true})")
        with self.page.expect_response("**/api/command"):
            self.page.mouse.click(*spot)
        expect(self.button(name)).to_be_enabled()
        self.page.mouse.click(*spot)
        self.page.evaluate("delete MouseEvent.prototype.timeStamp")

    def pick(self, cards):
        for card in cards.split():
            self.touch(self.card(card))
            expect(self.button(f"Take back {spoken(card)}")).to_be_visible()

    def touch(self, card):
        card.click(position=wait_for(lambda: card.evaluate(_SHOWING), "some of the card to show"))

    def play(self, cards=""):
        self.pick(cards)
        self.press("Play…", self.controls)

    def take_turn(self):
        """The first suggestion, with Last Card where it comes with it."""
        offered = self.suggestions.all_inner_texts()
        if self.suits.is_visible():
            self.press("Hearts", self.suits)
        elif offered:
            self.suggestions.nth(1 if offered[1:] and "+ Last card" in offered[1] else 0).click()
        else:
            self.controls.get_by_role("button", name=re.compile("^(Draw|Pick up|End turn)")).first.click()

    def set_hidden(self, hidden):
        self.page.evaluate(_SET_HIDDEN, hidden)

    def shows_top(self, card):
        expect(self.named("img", f"Top card: {spoken(card)}")).to_be_visible()

    def shows_hand(self, cards):
        expect(self.hand.get_by_role("button")).to_have_count(len(cards.split()))
        for card in cards.split():
            expect(self.card(card)).to_be_visible()

    def shows_turn_of(self, name):
        expect(self.named("heading", f"Over to {name}")).to_be_visible()

    def shows_run(self, cards):
        expect(self.run.get_by_role("button")).to_have_count(len(cards.split()))
        for button, card in zip(self.run.get_by_role("button").all(), cards.split(), strict=True):
            expect(button).to_have_accessible_name(f"Take back {spoken(card)}")
