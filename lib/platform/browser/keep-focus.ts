/**
 * When the focused element leaves the page, such as a deleted row, the browser drops the focus
 * and a screen reader starts again from the top. This hands it to whatever stood nearest.
 */
export function keepFocus(): () => void {
  let focused: Node | null = null;
  const note = (): void => void (focused = document.activeElement);
  const observer = new MutationObserver((changes) => {
    if (focused?.isConnected !== false) return;
    const removal = changes.findLast(({ removedNodes }) =>
      [...removedNodes].some((node) => node.contains(focused)),
    );
    for (const near of [
      removal?.nextSibling,
      removal?.previousSibling,
      removal?.target,
      document.querySelector('main'),
    ]) {
      if (document.activeElement !== document.body) break;
      if (!(near instanceof HTMLElement)) continue;
      if (near.tabIndex < 0) near.tabIndex = -1;
      near.focus({ preventScroll: true });
    }
  });
  observer.observe(document.body, { childList: true, subtree: true });
  addEventListener('focusin', note);
  return () => {
    observer.disconnect();
    removeEventListener('focusin', note);
  };
}
