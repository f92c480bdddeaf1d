/** An administrator on the local backend, and nowhere else. */
export const SAMPLE_ADMIN = {
  name: 'Sample Administrator',
  email: 'admin@example.org',
};
