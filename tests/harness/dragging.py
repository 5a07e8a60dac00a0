from pathlib import Path

from Xlib import X
from Xlib.protocol import event

from harness.desktop import Desktop
from harness.waiting import until
from harness.windows import Window, connect


def drop_file(desktop: Desktop, file: Path, window: Window, x: int, y: int) -> None:
    """Drops a file at a place on the screen, speaking XDND as a file manager does."""
    connection = connect(desktop.env["DISPLAY"])
    atom = connection.get_atom
    source = connection.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
    source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
    target = connection.create_resource_object("window", window.id)

    def send(name: str, *numbers: int) -> None:
        data = [source.id, *numbers, 0, 0, 0, 0][:5]
        target.send_event(event.ClientMessage(window=target, client_type=atom(name), data=(32, data)))
        connection.flush()

    def answer(name: str) -> list[int] | None:
        while connection.pending_events():
            got = connection.next_event()
            if got.type == X.ClientMessage and got.client_type == atom(name):
                return list(got.data[1])
            if got.type == X.SelectionRequest:
                got.requestor.change_property(got.property, got.target, 8, f"{file.as_uri()}\r\n".encode())
                got.requestor.send_event(event.SelectionNotify(
                    time=got.time, requestor=got.requestor, selection=got.selection, target=got.target,
                    property=got.property))
                connection.flush()
        return None

    def accepts() -> bool:
        send("XdndPosition", 0, x << 16 | y, X.CurrentTime, atom("XdndActionCopy"))
        return bool(until("an answer to the drag", lambda: answer("XdndStatus"))[1] & 1)

    desktop.move(x, y)
    send("XdndEnter", 5 << 24, atom("text/uri-list"))
    until("the window to accept the drag", accepts)
    send("XdndDrop", 0, X.CurrentTime)
    until("the drop to finish", lambda: answer("XdndFinished"))
    connection.close()
