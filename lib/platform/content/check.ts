import { z } from 'zod';

export const text = z.string().trim().min(1, 'Write something here');

export const slug = z
  .string()
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'Use small letters, digits and hyphens');

export const sitePath = z
  .string()
  .regex(/^\/[a-z0-9/-]*$/, 'Use an address on this site, such as /seminary');

/** Marks a stand-in for something that only the church can say. */
export const sample = z.boolean().default(false);

const side = z.int().min(1).max(16_383).optional();

/** One that was uploaded to the church's own folder. */
export const picture = z.strictObject({
  url: z
    .string()
    .regex(
      /^\/media\/churchFiles\/church\/[\w-]{1,128}\/[^/\\?#\s]{1,1000}$/,
      'Upload the picture here',
    ),
  width: side,
  height: side,
});

/** With the words for someone who cannot see it. */
export const describedPicture = picture.extend({ alt: text });

/** A list in which no two entries have the same value for `key`. */
export function distinctList<Entry extends z.ZodType<object>>(
  entry: Entry,
  key: keyof z.output<Entry> & string,
  fewest: 0 | 1 = 1,
): z.ZodArray<Entry> {
  return z
    .array(entry)
    .min(fewest, 'List at least one')
    .superRefine((entries, context) => {
      const values = entries.map((each) => each[key]);
      values.forEach((value, index) => {
        if (values.indexOf(value) === index) return;
        context.addIssue({
          code: 'custom',
          path: [index, key],
          message: `"${String(value)}" is used twice`,
        });
      });
    });
}

// Entries are counted from one, as the person editing the file would count them.
function describeField(path: PropertyKey[]): string {
  const parts = path.map((part) =>
    typeof part === 'number' ? `entry ${part + 1}` : String(part),
  );
  return parts.join(' > ') || 'the whole file';
}

/** Returns the checked data, or throws an error that names the file and each faulty field. */
export function checkContent<Schema extends z.ZodType>(
  file: string,
  schema: Schema,
  data: unknown,
): z.output<Schema> {
  const result = schema.safeParse(data);
  if (result.success) return result.data;

  const faults = result.error.issues.map(
    (issue) => `  ${describeField(issue.path)}: ${issue.message}`,
  );
  throw new Error([`Please correct ${file}:`, ...faults].join('\n'));
}
