// A browser may keep a stored file. A CDN cannot be purged, so it may keep only a published one, briefly.
export const CACHING = {
  public: 'public, max-age=31536000, s-maxage=60',
  private: 'private, max-age=31536000',
};
