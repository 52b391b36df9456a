"""What leaves the page: shares, copies, files and sounds. Also full screen."""

from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, ffi, window

from ninefold.browser.callbacks import Guard, after, settle
from ninefold.browser.pen import Pen, new_canvas
from ninefold.text import in_words, msg, sentences
from ninefold.view.board.layout import Rect
from ninefold.view.shapes import Drawing, Layer
from ninefold.view.speech.sounds import Sound

Report = Callable[[str], None]


class Platform:
    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._audio: Any = None
        self.can_share = hasattr(window.navigator, "share")
        self.can_fill_screen = bool(getattr(document, "fullscreenEnabled", False))

    def share(self, text: str, link: str, report: Report) -> None:
        def copy_instead() -> None:
            self.copy(in_words(sentences(text, link)), report)

        if self.can_share:
            _open_share_sheet({"text": in_words(text), "url": link}, copy_instead)
        else:
            copy_instead()

    def copy(self, text: str, report: Report) -> None:
        def copied(_: object = None) -> None:
            self._guard(lambda: report(msg("Copied.")))

        def the_old_way(_: object = None) -> None:
            if _copy_by_selecting(text):
                copied()
            else:
                self._guard(lambda: report(msg("This browser would not copy it.")))

        if hasattr(window.navigator, "clipboard"):  # it is missing on plain http
            settle(window.navigator.clipboard.writeText(text), copied, the_old_way)
        else:
            after(0, the_old_way)

    def download(self, name: str, kind: str, content: bytes) -> None:
        file = window.File.new(ffi.to_js([content]), name, ffi.to_js({"type": kind}))
        # In an app on an iOS home screen, a download may save nothing, or leave no way back.
        if self.can_share and getattr(window.navigator, "standalone", False):
            _open_share_sheet({"files": [file]}, lambda: _download_by_link(file))
        else:
            _download_by_link(file)

    def png(self, drawing: Drawing, area: Rect, scale: float) -> bytes:
        canvas = new_canvas(round(area.width * scale), round(area.height * scale))
        Pen(canvas).draw((Layer(drawing, -area.x * scale, -area.y * scale, scale),))
        return b64decode(canvas.toDataURL("image/png").partition(",")[2])

    def play(self, sound: Sound) -> None:
        # After the move is drawn, because opening the audio device takes a while.
        after(0, lambda: self._synthesise(sound))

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


def _open_share_sheet(what: dict[str, object], otherwise: Callable[[], None]) -> None:
    def failed(error: BaseException) -> None:
        if getattr(error, "name", "") != "AbortError":  # the person closed the sheet
            otherwise()

    settle(window.navigator.share(ffi.to_js(what)), broken=failed)


def _download_by_link(file: Any) -> None:
    address = window.URL.createObjectURL(file)
    link = document.createElement("a")
    link.href, link.download = address, file.name
    link.click()
    after(60, lambda: window.URL.revokeObjectURL(address))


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
