// The parishes, in the order in which they are shown. Each has a page at /parishes/ and its "id".
// Beside "name" and "place" (its town), one may have "address", "mapUrl", "about" and "email".
// "sample: true" marks a stand-in. Put in the real fact, then delete the mark.
export const parishes = [
  {
    id: 'first-parish',
    name: 'First parish',
    place: 'Town and state to come',
    sample: true,
  },
  {
    id: 'second-parish',
    name: 'Second parish',
    place: 'Town and state to come',
    sample: true,
  },
  {
    id: 'third-parish',
    name: 'Third parish',
    place: 'Town and state to come',
    sample: true,
  },
  {
    id: 'fourth-parish',
    name: 'Fourth parish',
    place: 'Town and state to come',
    sample: true,
  },
  {
    id: 'fifth-parish',
    name: 'Fifth parish',
    place: 'Town and state to come',
    sample: true,
  },
  {
    id: 'sixth-parish',
    name: 'Sixth parish',
    place: 'Town and state to come',
    sample: true,
  },
  {
    id: 'seventh-parish',
    name: 'Seventh parish',
    place: 'Town and state to come',
    sample: true,
  },
];
