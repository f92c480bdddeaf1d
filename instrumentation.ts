/** Stops a deployed server at start, not at its first visitor, when a setting is wrong. */
export async function register(): Promise<void> {
  const { settings } = await import('@/lib/platform/config/server');
  settings();
}
