// Who the church is and how to reach it.
// "sample: true" marks a stand-in. Put in the real fact, then delete the mark.
export const community = {
  name: 'Gnostic Christian Union',
  tagline:
    'An independent sacramental union of Gnostic Christian communities and individuals',
  description:
    'An independent sacramental union of Gnostic Christian communities and individuals, with a seminary for those called to study or to serve.',
  chatTitle: 'Διαλεκτική',

  contact: { email: 'contact@example.org', sample: true },

  // Where the church keeps its registers. A revocation is dated by this clock.
  timeZone: { name: 'America/Chicago', sample: true },

  // "wine", "violet", "blue", "green" or "umber". A logo and a photograph are uploaded in Administration.
  colour: 'wine',

  // "kind" chooses the icon: "group" or "video".
  socialLinks: [
    {
      kind: 'group',
      label: 'Our group page',
      url: 'https://example.org/group',
      sample: true,
    },
    {
      kind: 'video',
      label: 'Our video channel',
      url: 'https://example.org/videos',
      sample: true,
    },
  ],
};
