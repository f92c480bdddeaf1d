/** The site is open as an app, with no address bar. */
export const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches ||
  Object(navigator).standalone === true;

/** Apple's phones and tablets offer no prompt, and push only to an installed site. An iPad calls itself a Mac. */
export const needsHomeScreen = (): boolean =>
  !isInstalled() &&
  (/iPhone|iPad/.test(navigator.userAgent) ||
    (navigator.userAgent.includes('Macintosh') &&
      navigator.maxTouchPoints > 1));
