export async function register(): Promise<void> {
  const { settings } = await import('@/lib/platform/config/server');
  // Stops a deployed server at start, not at its first visitor, when a setting is wrong.
  settings();
  if (process.env.NEXT_RUNTIME === 'nodejs') {
    (await import('@/lib/platform/http/content-length')).sendStatedLengths();
    (await import('@/lib/platform/content/start')).startReadingContent();
    (await import('@/lib/site/pin-at-start')).pinAtStart().catch(console.warn);
  }
}
