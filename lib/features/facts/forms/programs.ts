import { CONFIRM, type FactForm, type ListField } from '../field';

const steps: ListField = {
  kind: 'list',
  label: 'Written work',
  hint: 'What a student hands in, in order.',
  noun: 'step',
  title: 'title',
  ids: 'field',
  most: 20,
  fields: {
    title: { kind: 'line', label: 'Title' },
    description: { kind: 'paragraph', label: 'What to write' },
    pages: {
      kind: 'group',
      label: 'Length',
      hint: 'Leave both empty if any length will do.',
      optional: true,
      fields: {
        min: { kind: 'number', label: 'Fewest pages', most: 2_000 },
        max: { kind: 'number', label: 'Most pages', most: 2_000 },
      },
    },
    sample: { ...CONFIRM, covers: ['description'] },
  },
};

export const programs: FactForm = {
  kind: 'list',
  label: 'Programs',
  hint: 'Awards, fees and written work. Students who are already admitted keep the terms that they had.',
  adminOnly: true,
  noun: 'program',
  title: 'name',
  ids: 'field',
  keeps: true,
  most: 60,
  fields: {
    name: { kind: 'line', label: 'Name', limit: 100 },
    kind: {
      kind: 'choice',
      label: 'Kind',
      options: {
        course: 'Course',
        degree: 'Degree',
        ministry: 'Ministry',
        orders: 'Holy orders',
      },
    },
    award: {
      kind: 'line',
      label: 'Award',
      hint: 'As the certificate names it.',
    },
    awardIsSample: { ...CONFIRM, label: 'Sample award', covers: ['award'] },
    summary: { kind: 'paragraph', label: 'Summary' },
    tuition: {
      kind: 'number',
      label: 'Tuition',
      hint: 'In US dollars. Leave it empty if the program is free.',
      nullable: true,
      decimals: 2,
      most: 100_000,
    },
    paymentLink: {
      kind: 'link',
      label: 'Payment link',
      hint: 'Only if this program needs another than the seminary’s.',
      optional: true,
    },
    path: { kind: 'page', label: 'Page that describes it' },
    steps,
    retired: {
      kind: 'flag',
      label: 'Retired',
      hint: 'Nobody new can apply, and its students can finish. A program is never deleted.',
    },
  },
};
