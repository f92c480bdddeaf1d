/** More than a browser's own bars take as they come and go. */
const KEYBOARD_PX = 150;

/**
 * Marks the root with `data-keyboard` while a phone's keyboard is up. It goes by the room that is left
 * and not by the focus, which a tap on Send takes away: the button would move from under the finger.
 */
export function watchKeyboard(): () => void {
  const viewport = window.visualViewport;
  let whole = innerHeight;
  const measure = (): void => {
    // Pinching shrinks the viewport too.
    const height = viewport ? viewport.height * viewport.scale : whole;
    if (height > whole || !document.activeElement?.matches(':read-write'))
      whole = height;
    document.documentElement.toggleAttribute(
      'data-keyboard',
      height < whole - KEYBOARD_PX,
    );
  };
  viewport?.addEventListener('resize', measure);
  return () => viewport?.removeEventListener('resize', measure);
}
