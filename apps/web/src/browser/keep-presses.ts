/** During a click, an unsteady hand moves the pointer by less than this. */
const CLICK_TOLERANCE_PX = 8;

/**
 * An edit or a result can move a button between the press and the release, and the browser then drops the
 * click. So a press stays with its button until the pointer itself moves away.
 */
export function keepPressesOnButtons(): void {
  let press: { button: Element; x: number; y: number } | undefined;

  function onPress({ target, pointerId, clientX, clientY }: PointerEvent): void {
    const button = target instanceof Element && target.closest('button');
    press = button ? { button, x: clientX, y: clientY } : undefined;
    press?.button.setPointerCapture(pointerId);
  }

  function onMove({ pointerId, clientX, clientY }: PointerEvent): void {
    if (!press?.button.hasPointerCapture(pointerId)) return;
    if (Math.hypot(clientX - press.x, clientY - press.y) > CLICK_TOLERANCE_PX)
      press.button.releasePointerCapture(pointerId);
  }

  // This runs before any handler that could take the button off the page.
  addEventListener('pointerdown', onPress, { capture: true });
  addEventListener('pointermove', onMove);
}
