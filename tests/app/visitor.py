"""The app on a pretend device, used as a person would use it: through what is on the page."""

import json
from html import unescape
from itertools import count
from urllib.parse import quote

from ninefold.app import jobs, touch
from ninefold.app.controller import Controller
from ninefold.app.device import Device, StorageError
from ninefold.app.screens.library import in_progress
from ninefold.app.state import Mode
from ninefold.core.dice import Dice
from ninefold.games.sokudrez import CARDS
from ninefold.view.board.layout import Surface

DEAL = "Deal: " + " ".join(Dice(1).shuffled(CARDS))
_ids = count(1)


def record(game, *headers, moves="", players=("Ann", "Bo")):
    seats = [f"Computer: {p}" if isinstance(p, int) else f"Player: {p}" for p in players]
    return "\n".join(["Ninefold: 1", f"Game: {game}", *seats, *headers, "", moves, ""])


def link(text):
    return f"record={quote(text)}"


class Storage(dict):
    full = False

    def set(self, key, text):
        if self.full:
            raise StorageError("this browser’s storage is full")
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)

    def ask_to_persist(self):
        self.persists = True


class Clock:
    def __init__(self):
        self.time = 1_798_200_000.0
        self.timers = []

    def now(self):
        return self.time

    def date(self, when):
        return "2026-12-25"

    def later(self, seconds, action):
        self.timers.append((self.time + seconds, action))

    def tick(self):
        due, action = self.timers.pop(0)
        self.time = max(self.time, due)
        action()


class Location:
    address = "http://localhost:8000/"
    public_address = ""
    fragment = ""

    def show(self, fragment, *, new_entry):
        self.fragment = fragment


class Worker:
    """Answers only when it is told to, so that a test can act while it thinks."""

    dead = False

    def __init__(self):
        self.asked = []
        self.waiting = []

    def ask(self, request, receive):
        self.asked.append(json.loads(request))
        self.waiting.append((json.loads(request), receive))

    def answer(self, seconds):
        request, receive = self.waiting.pop(0)
        hurried = json.dumps({**request, "seconds": min(request["seconds"], seconds)})
        receive(None if self.dead else jobs.answer(hurried))


class Outlet:
    can_share = can_fill_screen = True

    def __init__(self):
        self.sent, self.files, self.sounds = [], {}, []

    def share(self, text, link, report):
        self.sent.append(f"{text} {link}".strip())

    def copy(self, text, report):
        self.sent.append(text)
        report("Copied.")

    def download(self, name, kind, content):
        self.files[name] = content

    def png(self, drawing, area, scale):
        return bytes(45)

    def play(self, sound):
        self.sounds.append(sound)

    def toggle_full_screen(self):
        pass


def walk(element):
    yield element
    for child in filter(None, element.children):
        yield from walk(child)


def text_of(element):
    return "".join(unescape(e.markup) for e in walk(element) if not e.markup.startswith("<svg"))


class Visitor:
    def __init__(self, fragment="", storage=None, mode=None):
        self.storage = Storage() if storage is None else storage
        self.clock, self.location = Clock(), Location()
        self.worker, self.outlet = Worker(), Outlet()
        services = self.storage, self.clock, self.location, self.worker, self.outlet
        self.controller = Controller(Device(*services, lambda: f"id{next(_ids)}"), mode or Mode())
        self.app = self.controller.app
        self.go(fragment)

    def go(self, fragment):
        self.location.fragment = fragment
        self.controller.arrive(fragment)

    def reloaded(self):
        return Visitor(self.location.fragment, self.storage, self.app.mode)

    def on_phone(self):
        self.app.stage.surface = Surface(352 * 2, 352 * 2, 2)
        return self

    @property
    def match(self):
        return self.app.sitting.match

    @property
    def moves(self):
        return " ".join(map(str, self.match.moves))

    def elements(self):
        """What can be reached: only the dialog, while one is open."""
        everything = [*walk(self.controller.page()), *walk(in_progress(self.app))]
        dialog = next((e for e in everything if e.tag == "dialog"), None)
        return list(walk(dialog)) if dialog else everything

    def text(self):
        return " ".join(unescape(e.markup) for e in self.elements() if e.markup[:4] != "<svg")

    def role(self, role):
        return " ".join(text_of(e) for e in self.elements() if e.attributes.get("role") == role)

    def cells(self):
        cells = (e.attributes for e in self.elements() if "data-cell" in e.attributes)
        return dict(cell["aria-label"].split(", ") for cell in cells)

    def controls(self):
        found = [e for e in self.elements() if "data-do" in e.attributes]
        return [e for e in found if "aria-disabled" not in e.attributes]

    def labels(self):
        return [e.attributes.get("aria-label") or text_of(e) for e in self.controls()]

    def press(self, *labels):
        for label in labels:
            self.activate(self.controls()[self.labels().index(label)])

    def activate(self, control):
        self.controller.do(control.attributes["data-do"], control.attributes.get("data-arg", ""))

    def type(self, *texts):
        for text in texts:
            self.controller.page()
            self.controller.set("typed", "", text)
            self.controller.do("enter")

    def centre(self, name):
        layout = self.app.stage.layout(self.app.sitting.look)
        return layout.cell_rect(self.match.rules.grid.parse(name)).centre

    def tap(self, name, *, by_touch=False, pause=1.0):
        self.clock.time += pause
        self.stroke(self.centre(name), self.centre(name), by_touch=by_touch)

    def stroke(self, start, end, *, by_touch=False):
        touch.press(self.app, 1, start, by_touch=by_touch)
        touch.move(self.app, 1, end)
        self.controller.run(lambda: touch.release(self.app, 1, end))

    def step(self, seconds=30.0):
        """Let one timer or one search finish. False if there was none."""
        if self.clock.timers:
            self.clock.tick()
        elif self.worker.waiting:
            self.worker.answer(seconds)
        else:
            return False
        return True

    def wait(self, seconds=30.0):
        while self.step(seconds):
            pass
