/**
 * A second tap never does a second thing. It is stopped here, before any control sees it, since
 * by then another control may lie under the finger.
 *
 * A control that is meant to be pressed again and again has `data-repeats`. To give a double tap a
 * meaning, listen for "secondtap", which goes to what the first tap hit.
 */

const SOON = 400; // milliseconds from one tap's end to the next one's start
const NEAR = 40; // pixels
const REPEATS = "[data-repeats], input:is([type=text], [type=number], [type=search], [type=range])";

export function guardTaps() {
  /** @type {{time: number, x: number, y: number, target: Element} | undefined} */
  let last;
  let isSecond = false;

  /** @param {PointerEvent} event */
  const onPress = ({ timeStamp, clientX, clientY }) => {
    isSecond = Boolean(
      last && timeStamp - last.time < SOON && Math.hypot(clientX - last.x, clientY - last.y) < NEAR,
    );
  };

  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (!event.detail) return; // from a keyboard or a script
    const hit = /** @type {Element} */ (event.target);
    const first = isSecond && !isRepeat(last?.target, hit) ? last?.target : undefined;
    isSecond = false;
    last = { time: event.timeStamp, x: event.clientX, y: event.clientY, target: first ?? hit };
    if (!first) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    first.dispatchEvent(new MouseEvent("secondtap", event));
  };

  /** @param {KeyboardEvent} event A key that is held down would press whatever gets the focus. */
  const onKey = (event) => {
    const isHeld = event.repeat && event.key === "Enter";
    if (!isHeld || /** @type {Element} */ (event.target).closest("[data-repeats]")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  addEventListener("pointerdown", onPress, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}

/**
 * Both taps must be on the same control: one that has only just come under the finger is no repeat.
 * @param {Element | undefined} first
 * @param {Element} second
 */
function isRepeat(first, second) {
  return Boolean(first && second.closest(REPEATS)?.contains(first));
}

/**
 * On a slow line people tap again much later. So a listener that gives a promise is not called
 * again until that has settled, and meanwhile its element is marked as busy.
 * @param {Element} element
 * @param {(event: Event) => unknown} listener
 */
export function oneAtATime(element, listener) {
  let isBusy = false;
  return (/** @type {Event} */ event) => {
    if (isBusy) return event.preventDefault();
    const work = listener(event);
    if (!(work instanceof Promise) || element.closest("[data-repeats]")) return;
    element.classList.toggle("busy", (isBusy = true));
    work.finally(() => element.classList.toggle("busy", (isBusy = false)));
  };
}
