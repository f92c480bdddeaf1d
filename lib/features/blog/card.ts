import type { Post } from './post';

/** A post in a list. It carries no body. */
export type PostCard = Pick<
  Post,
  | 'slug'
  | 'title'
  | 'authorName'
  | 'date'
  | 'picture'
  | 'alt'
  | 'excerpt'
  | 'recording'
>;

export interface CardPage {
  cards: PostCard[];
  /** The key that the next, older page begins before. */
  next: string | null;
  /** The same for the newer page. Null if that is the first, or there is none. */
  previous: string | null;
}

export interface FeedPage extends CardPage {
  /** The value of `feedVersion` when the page was read. */
  version: string;
}

export interface Topic {
  key: string;
  name: string;
}

/** A post as the public reads it. */
export interface PostView
  extends PostCard, Pick<Post, 'id' | 'authorId' | 'content' | 'markdown'> {
  /** Null when the author has no public profile. */
  authorHandle: string | null;
  modified: string | null;
  topics: Topic[];
}
