// The church's own words on the pages that the site lays out for it.
export const headings = {
  directory: 'The Union Community',
  seminary: 'The Seminary',
  parish: {
    worship: 'Worship and gatherings',
    place: 'Where we meet',
    clergy: 'Clergy',
    write: 'Write to us',
  },
  giving: {
    online: 'Online',
    note: 'You pay on another site. This one never sees your card’s number.',
    cheque: 'By cheque',
  },
  register: {
    note: 'Only those who consent are listed, so a missing name proves nothing.',
    ask: 'Write to us to confirm someone’s orders.',
    standings: {
      good: 'In good standing',
      leave: 'On leave',
      retired: 'Retired',
      suspended: 'Suspended from ministry',
      departed: 'No longer of this Union',
    },
  },
};
