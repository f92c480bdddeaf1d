import type { ReactNode } from 'react';
import type { Book } from '@/lib/platform/content/books';
import { readContent } from '@/lib/platform/content/read';
import { routes } from '@/lib/shared/routes';
import { Sample } from './sample';

function BookEntry({ title, author, year, note, pdf }: Book): ReactNode {
  return (
    <li>
      <cite>{title}</cite>
      <div>{`${author}, ${year}`}</div>
      <p>{note}</p>
      {pdf && (
        <a
          href={pdf === true ? routes.contactAbout(`PDF of ${title}`) : pdf}
          className="inline-flex min-h-11 items-center"
        >
          PDF available<span className="sr-only">{`: ${title}`}</span>
        </a>
      )}
    </li>
  );
}

function BookList({ books }: { books: Book[] }): ReactNode {
  return (
    <ul>
      {books.map((book) => (
        <BookEntry key={book.title} {...book} />
      ))}
    </ul>
  );
}

export async function Books({
  shelf,
}: Pick<Book, 'shelf'>): Promise<ReactNode> {
  const { books: reading } = await readContent();
  return (
    <div className="entries">
      <BookList books={reading.books.filter((book) => book.shelf === shelf)} />
    </div>
  );
}

export async function ReviewBooks(): Promise<ReactNode> {
  const { books: reading } = await readContent();
  return (
    <div className="entries">
      <Sample when={reading.sample} of="selection, to be confirmed" />
      <BookList books={reading.books.filter(({ review }) => review)} />
    </div>
  );
}
