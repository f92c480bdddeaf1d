import { useEffect, useEffectEvent, useRef } from 'react';
import type { SWRResponse } from 'swr';
import { callApi } from '@/lib/platform/http/member-client';
import { useApi } from '@/lib/platform/http/use-api';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import type { AppError } from '@/lib/shared/errors';
import type { Course } from './schema';

export type CourseAnswer = SWRResponse<Course, AppError>;

/** It is asked for again when the record's `version` moves on. One with no acts has no course. */
export function useCourse(enrolment: string, version: number): CourseAnswer {
  const course = useApi<Course>(
    version > 0
      ? `/api/enrolments/${encodeURIComponent(enrolment)}/course`
      : null,
  );
  const { mutate } = course;
  useNudges(() => mutate());
  const seen = useRef(version);
  useEffect(() => {
    if (seen.current > 0 && seen.current !== version) void mutate();
    seen.current = version;
  }, [version, mutate]);
  return course;
}

/** With no lesson and no class, the program's own steps say all that there is. */
export const isGuided = (course?: Course): course is Course =>
  Boolean(course?.class || course?.tasks.some(({ kind }) => kind === 'lesson'));

/** Tells the server where the student's days end, once for each visit. */
export function useTellsZone(
  program: string,
  { data, mutate }: CourseAnswer,
): void {
  const admitted = Boolean(data?.tasks.length);
  const tell = useEffectEvent(() => {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    if (zone !== data?.zone)
      callApi('PUT', `/api/studies/${program}/zone`, { zone }).then(
        () => mutate(),
        console.warn,
      );
  });
  useEffect(() => {
    if (admitted) tell();
  }, [admitted]);
}
