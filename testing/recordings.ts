import { PUT } from '@/app/api/recordings/[id]/route';
import { mp3 } from './sounds';
import { type Person, unique } from './people';
import { call } from './requests';

export const uploadRecording = (
  as?: Person,
  { id = unique(), bytes = mp3(1), name = 'Homily.mp3' } = {},
) => call(PUT, { as, params: { id }, query: { name }, bytes });
