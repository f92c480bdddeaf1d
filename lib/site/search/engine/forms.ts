import { stem } from 'porter2';

/** What no rule of endings can join. A form that is also another word, such as "saw" or "rose", is left out. */
const IRREGULAR = `arise arose arisen,awake awoke awoken,become became,
begin began begun,beget begot begotten,behold beheld,break broke broken,
bring brought,build built,buy bought,catch caught,child children,
choose chose chosen,come came,draw drew drawn,drink drank drunk,dwell dwelt,
eat ate eaten,fall fell fallen,feed fed,feel felt,fight fought,find found,
flee fled,foot feet,forget forgot forgotten,forgive forgave forgiven,
forsake forsook forsaken,give gave given,go goes went gone,grow grew grown,
hear heard,hide hid hidden,hold held,keep kept,kneel knelt,know knew known,
lead led,lose lost,make made,man men,mean meant,meet met,pay paid,rise risen,
run ran,say said,see seen,seek sought,sell sold,send sent,shine shone,
sing sang sung,sit sat,sleep slept,speak spoke spoken,stand stood,
take took taken,teach taught,tell told,thief thieves,think thought,
understand understood,wear wore worn,weep wept,wife wives,woman women,
write wrote written,loaf loaves,self selves`
  .split(',')
  .map((forms) => forms.trim().split(' '));

const FAMILIES = new Map(
  IRREGULAR.flatMap((forms) => forms.map((form) => [stem(form), forms])),
);

/** The same for every English form of a word. */
export function rootOf(word: string): string {
  if (!/^[a-z]+$/.test(word)) return word;
  const root = stem(word);
  return FAMILIES.get(root)?.[0] ?? root;
}

/** Every form of the word begins with one of these, so that few need their root worked out. */
export function beginningsOf(word: string): string[] {
  if (!/^[a-z]+$/.test(word)) return [word];
  const roots = FAMILIES.get(stem(word))?.map((form) => stem(form));
  // A root may end in letters that its word lacks, as "die" and "happi" do.
  return (roots ?? [stem(word)]).map((root) =>
    root.slice(0, Math.max(1, root.length - 2)),
  );
}
