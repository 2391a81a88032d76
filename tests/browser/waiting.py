"""Waits for what a page does in its own time, where Playwright has no assertion that would."""

import time

PATIENCE_MILLISECONDS = 60_000
#: A player looks before tapping the same place again. So that no test waits as long, or depends on the
#: machine's speed, each press comes a second after the last by the events' clock, or `window.nextTapAfter`.
UNHURRIED = """{
  let now = 0;
  const press = () => { now += window.nextTapAfter ?? 1000; delete window.nextTapAfter; };
  addEventListener("pointerdown", press, true);
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => now });
}"""
#: Each action reaches the worker this late, which fails a test that counts on a quick answer.
DELAYED = """{
  const send = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.request?.kind === "action") setTimeout(() => send.call(this, message), %d);
    else send.call(this, message);
  };
}"""
_BUSY = "rule-calculator[data-state=ready][aria-busy=true]"
_SETTLED = """async (calculator, patience) => {
  const busy = () => calculator.dataset.state === "loading" || calculator.ariaBusy === "true";
  const end = Date.now() + patience;
  do await new Promise((resolve) => setTimeout(resolve, 10));
  while (busy() && Date.now() < end);
  return busy() ? "busy" : calculator.dataset.state;
}"""


def settled(calculator):
    """Waits until a calculator has answered everything, and gives it back."""
    state = calculator.evaluate(_SETTLED, PATIENCE_MILLISECONDS, timeout=PATIENCE_MILLISECONDS)
    assert state == "ready", f"{state}: {calculator.inner_text()[:300]}"
    return calculator


def wait_for_answers(page):
    """From now on each action and assertion waits until no calculator that has started is busy.

    A control that is pressed earlier may be hidden still, or belong to a view that is about to be replaced.
    """
    page.add_locator_handler(page.locator(_BUSY).first, lambda: None)
    return page


def hurry(page):
    """From now on nothing waits for an answer, so that a test can act while a calculator works."""
    page.remove_locator_handler(page.locator(_BUSY).first)


def until(page, find):
    """Lets the page run until `find()` gives something, and gives that."""
    end = time.monotonic() + PATIENCE_MILLISECONDS / 1000
    while not (found := find()):
        assert time.monotonic() < end, "It never came."
        page.wait_for_timeout(20)
    return found


def copied_by(button):
    """Presses a button, and gives what it copies. The clipboard outlives a test, so it is emptied first."""
    page = button.page
    page.evaluate("navigator.clipboard.writeText('')")
    button.click()
    return until(page, lambda: page.evaluate("navigator.clipboard.readText()"))
