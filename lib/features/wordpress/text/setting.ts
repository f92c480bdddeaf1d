import type { Item } from '../file/item';
import type { Survey } from '../file/survey';

/** What the steps that turn one item's HTML into prose share. */
export interface Setting {
  item: Item;
  survey: Survey;
  /** What could not be kept, in plain words. */
  notes: Set<string>;
  /** HTML, by id. */
  footnotes: Map<string, string>;
}
