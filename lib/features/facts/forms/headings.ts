import type { FactForm, TextField } from '../field';

const line = (label: string): TextField => ({ kind: 'line', label, limit: 80 });

export const headings: FactForm = {
  kind: 'group',
  label: 'Headings and notes',
  hint: 'On the pages that the site lays out for you.',
  fields: {
    directory: line('Title of the members’ directory'),
    seminary: line('Above the list of seminary pages'),
    parish: {
      kind: 'group',
      label: 'A parish’s page',
      fields: {
        worship: line('Above its events'),
        place: line('Above its address'),
        clergy: line('Above its clergy'),
        write: line('Above the way to write to it'),
      },
    },
    giving: {
      kind: 'group',
      label: 'The Give page',
      adminOnly: true,
      fields: {
        online: line('Above the links'),
        note: { kind: 'paragraph', label: 'Note on paying online' },
        cheque: line('Above how to send a cheque'),
      },
    },
    register: {
      kind: 'group',
      label: 'The register of clergy',
      adminOnly: true,
      fields: {
        note: { kind: 'paragraph', label: 'Note at its foot' },
        ask: line('Words of the link to the contact form'),
        standings: {
          kind: 'group',
          label: 'What visitors read for each standing',
          fields: {
            good: line('In good standing'),
            leave: line('On leave'),
            retired: line('Retired'),
            suspended: line('Suspended'),
            departed: line('Departed'),
          },
        },
      },
    },
  },
};
