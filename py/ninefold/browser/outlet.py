"""What leaves the page: shares, copies, files and sounds. Also full screen and the wake lock."""

from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from js import URL, Blob, Object, document, navigator, window
from pyodide.ffi import JsException, create_once_callable, to_js

from ninefold.browser.pen import Pen, new_canvas
from ninefold.browser.services import Guard, settle
from ninefold.view.board.layout import Rect
from ninefold.view.shapes import Drawing, Layer
from ninefold.view.speech.sounds import Sound

Report = Callable[[str], None]


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=Object.fromEntries)


class Outlet:
    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._audio: Any = None
        self.can_share = hasattr(navigator, "share")
        self.can_fill_screen = bool(getattr(document, "fullscreenEnabled", False))

    def share(self, text: str, link: str, report: Report) -> None:
        def copy_instead(error: BaseException | None = None) -> None:
            if getattr(error, "name", "") != "AbortError":  # the person closed the sheet
                self.copy(f"{text} {link}".strip(), report)

        if self.can_share:
            settle(navigator.share(js_object(text=text, url=link)), broken=copy_instead)
        else:
            copy_instead()

    def copy(self, text: str, report: Report) -> None:
        def the_old_way(_: object = None) -> None:
            outcome = "Copied." if _copy_by_selecting(text) else "This browser would not copy it."
            self._guard(lambda: report(outcome))

        if hasattr(navigator, "clipboard"):  # it is missing on plain http
            copying = navigator.clipboard.writeText(text)
            settle(copying, lambda _: self._guard(lambda: report("Copied.")), the_old_way)
        else:
            window.setTimeout(create_once_callable(the_old_way), 0)

    def download(self, name: str, kind: str, content: bytes) -> None:
        address = URL.createObjectURL(Blob.new(to_js([content]), js_object(type=kind)))
        link = document.createElement("a")
        link.href, link.download = address, name
        link.click()
        window.setTimeout(create_once_callable(lambda: URL.revokeObjectURL(address)), 60_000)

    def png(self, drawing: Drawing, area: Rect, scale: float) -> bytes:
        canvas = new_canvas(round(area.width * scale), round(area.height * scale))
        Pen(canvas).draw((Layer(drawing, -area.x * scale, -area.y * scale, scale),))
        return b64decode(canvas.toDataURL("image/png").partition(",")[2])

    def play(self, sound: Sound) -> None:
        # After the move is drawn, because opening the audio device takes a while.
        window.setTimeout(create_once_callable(lambda: self._synthesise(sound)), 0)

    def toggle_full_screen(self) -> None:
        if document.fullscreenElement:
            settle(document.exitFullscreen())
        else:
            settle(document.documentElement.requestFullscreen())

    def _synthesise(self, sound: Sound) -> None:
        with suppress(JsException, AttributeError):  # a device with no sound plays in silence
            audio = self._audio = self._audio or window.AudioContext.new()
            if audio.state != "running":
                settle(audio.resume())
            if audio.state != "running" and audio.currentTime > 0:
                return  # notes would pile up, and all sound at once later
            for note in sound:
                start = audio.currentTime + note.start
                voice, envelope = audio.createOscillator(), audio.createGain()
                voice.type, voice.frequency.value = "triangle", note.hertz
                envelope.gain.setValueAtTime(0, start)
                envelope.gain.linearRampToValueAtTime(note.loudness, start + 0.005)
                envelope.gain.exponentialRampToValueAtTime(0.0005, start + note.seconds)
                voice.connect(envelope).connect(audio.destination)
                voice.start(start)
                voice.stop(start + note.seconds)


def _copy_by_selecting(text: str) -> bool:
    focused = document.activeElement
    box = document.createElement("textarea")
    box.className, box.value = "unseen", text
    (document.querySelector("dialog[open]") or document.body).appendChild(box)
    box.select()
    copied = bool(document.execCommand("copy"))
    box.remove()
    focused.focus()
    return copied


class WakeLock:
    """The browser drops the lock whenever the page is hidden, so it is asked for again."""

    def __init__(self) -> None:
        self._wanted = False
        self._lock: Any = None

    def hold(self, wanted: bool) -> None:
        if wanted == self._wanted or not hasattr(navigator, "wakeLock"):
            return
        self._wanted = wanted
        if wanted:
            settle(navigator.wakeLock.request("screen"), self._granted)
        else:
            self._release()

    def _granted(self, lock: Any) -> None:
        self._release()
        self._lock = lock
        if not self._wanted:
            self._release()

    def _release(self) -> None:
        if self._lock is not None:
            settle(self._lock.release())
            self._lock = None
