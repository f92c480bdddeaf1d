/** What search covers, in the order of its filter. `weight` settles results that match about equally well. */
export const KINDS = {
  page: { one: 'Page', many: 'Pages', weight: 14 },
  post: { one: 'Post', many: 'Posts', weight: 10 },
  author: { one: 'Author', many: 'Authors', weight: 14 },
  event: { one: 'Event', many: 'Events', weight: 14 },
  parish: { one: 'Parish', many: 'Parishes', weight: 14 },
  glossary: { one: 'Glossary', many: 'Glossary', weight: 16 },
  library: { one: 'Library', many: 'Library', weight: 8 },
  comment: { one: 'Comment', many: 'Comments', weight: 2 },
  message: { one: 'Chat', many: 'Chat', weight: 0 },
};

export type Kind = keyof typeof KINDS;
