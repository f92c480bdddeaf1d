/** Every limit that a person can meet. Lengths count UTF-16 units, as the database rules do. */
export const LIMITS = {
  displayName: 80,
  bio: 2_000,
  email: 254,
  link: 500,
  links: 20,
  profileEditsPerHour: 30,
  /** Of those that were used for a day or more, and as many again of the rest. */
  oldHandles: 3,
  /** How long nobody else can take a handle that was freed. */
  handleRestDays: 30,
  chatMessage: 4_000,
  chatGapMs: 500,
  chatPage: 50,
  /** How many unread messages the chat loads, and so counts, ahead of the reader. */
  chatAhead: 500,
  onlineList: 5_000,
  listPage: 25,
  requestBytes: 2 ** 20,
  fileBytes: 25 * 2 ** 20,
  /** What a Word file may unpack to, and how much of that may be text and its formatting. */
  documentBytes: 100 * 2 ** 20,
  documentTextBytes: 20 * 2 ** 20,
  pictureMegapixels: 120,
  /** HEIC and AVIF are decoded whole, in memory. An iPhone's usual photo is 24. */
  heicMegapixels: 25,
  /** What converting any other picture may take. */
  pictureMemoryBytes: 350 * 2 ** 20,
  uploadsPerHour: 60,
  /** Since its upload, or since a browser last said that its unsaved work holds it. */
  unusedPictureDays: 90,
  title: 200,
  post: 100_000,
  pictureAlt: 300,
  page: 100_000,
  /** In one page, and inside each other. */
  pagePieces: 200,
  pieceDepth: 6,
  /** Of a fact, unless its form says less. */
  factLine: 200,
  factParagraph: 2_000,
  /** One file of facts, as JSON. It must fit in a Firestore document. */
  factFile: 300_000,
  postsPerHour: 30,
  postEditsPerHour: 120,
  postPage: 12,
  /** The newest posts with a recording. */
  podcastEpisodes: 300,
  topics: 10,
  topic: 60,
  /** Of each post. */
  postVersions: 30,
  /** Within the text of one post. */
  postPictures: 50,
  /** A longer one would not fit in a request. */
  importedPost: 300_000,
  /** In one WordPress export. */
  importAuthors: 1_000,
  /** Information pages, hidden ones included. */
  pages: 200,
  pageDescription: 500,
  pagePictures: 50,
  pageAddress: 80,
  pageSavesPerHour: 300,
  barLinks: 10,
  /** In the seminary's navigation, and in the footer. */
  menuLinks: 30,
  menuLabel: 30,
  draftList: 50,
  search: 200,
  contactMessage: 10_000,
  contactsPerHour: 5,
  forwardsPerHour: 100,
  note: 2_000,
  reportsPerHour: 20,
  consentsPerHour: 10,
  downloadsPerHour: 10,
  eventDescription: 10_000,
  upcomingEvents: 100,
  fullName: 120,
  answer: 5_000,
  feedback: 10_000,
  clergyPage: 100,
  /** The entries of the public register among which a parish's page finds its own. */
  clergyInParishes: 1000,
} as const;
