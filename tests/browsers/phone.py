"""Someone with a phone, who finds each control by its name and taps it with a real pointer."""

import time

from tests.browser import wait_until

# A control's name is its label or its text, after any die. A covered control cannot be tapped.
AIM = """(name, within) => {
    const words = (node) => node.getAttribute?.("aria-label") ?? node.data
        ?? [...node.childNodes].map(words).join(" ");
    const nameOf = (each) => words(each)
        .replace(/\\s+/g, " ").trim().replace(/^d\\d+ (?=[A-Z])/, "");
    const controls = [...document.querySelectorAll(`${within} :is(button, a, label, input)`)]
        .filter((each) => each.getClientRects().length && nameOf(each).startsWith(name));
    const control = controls.find((each) => nameOf(each) === name) ?? controls[0];
    if (!control) return null;
    const { left, top, width, height } = control.getBoundingClientRect();
    const middle = [Math.round(left + width / 2), Math.round(top + height / 2)];
    if (control.contains(document.elementFromPoint(...middle))) return middle;
    control.scrollIntoView({ block: "center", inline: "center" });
}"""
TEXT = """(selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.getClientRects().length).map((each) => each.innerText).join(" ")"""
# For each open menu, whether it is on the screen and on top of the page from corner to corner.
MENUS = """() => [...document.querySelectorAll(".menu")]
    .filter((menu) => menu.getClientRects().length)
    .map((menu) => {
        const { left, top, right, bottom } = menu.getBoundingClientRect();
        return [left + 20, right - 20].every((x) => [top + 20, bottom - 20].every((y) =>
            document.elementFromPoint(x, y)?.closest(".menu, #refusal")));
    })"""
READY = """() => Boolean(document.querySelector("html[data-ready]"))
    && !document.querySelector("#stream:not([data-state=live])")"""
DOUBLE_TAP_SECONDS = 0.7


class Phone:
    def __init__(self, engine, origin):
        self.engine, self.origin = engine, origin
        self.last_tap = ([0, 0], 0)

    def open(self, path):
        self.engine.go(self.origin + path)
        self.wait_until_ready()

    def wait_until_ready(self):
        wait_until(lambda: self.engine.run(READY))

    def tap(self, name, within="body"):
        def standing_still():
            point = self.engine.run(AIM, name, within)
            time.sleep(0.05)
            return point == self.engine.run(AIM, name, within) and point

        self.tap_at(wait_until(standing_still))

    def tap_at(self, point):
        # The site ignores the second half of a double tap.
        last_point, when = self.last_tap
        if abs(point[1] - last_point[1]) < 50:
            time.sleep(max(0, when + DOUBLE_TAP_SECONDS - time.monotonic()))
        self.engine.click(*point)
        self.last_tap = (point, time.monotonic())

    def type(self, label, text, within="body"):
        self.tap(label, within)
        self.engine.press(*text)

    def text(self, selector):
        return " ".join(self.engine.run(TEXT, selector).split())

    def sees(self, words, within="main"):
        wait_until(lambda: words.lower() in self.text(within).lower())

    def has_one_menu_open(self):
        wait_until(lambda: self.engine.run(MENUS) == [True])

    def has_no_menu_open(self):
        wait_until(lambda: self.engine.run(MENUS) == [])

    def fits(self):
        return self.engine.run("() => document.documentElement.scrollWidth <= innerWidth")

    def errors(self):
        return self.engine.run("() => window.errors")
