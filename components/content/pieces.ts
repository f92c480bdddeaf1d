import { NextEvents } from '@/components/events/next-events';
import { WaysToGive } from '@/components/giving/ways-to-give';
import { ParishCards } from '@/components/parishes/parish-cards';
import type { PieceName } from '@/lib/platform/prose/page/pieces';
import { AtAGlance, Row } from './at-a-glance';
import { Books, ReviewBooks } from './books';
import { Card, Cards, TopicCards } from './cards';
import { ContactLink } from './contact-link';
import { FactList } from './fact-list';
import { Glossary } from './glossary';
import { Greek } from './greek';
import { AuthorisingState, BookCount, CommunityName } from './inline-facts';
import { LatestPosts } from './latest-posts';
import { NextStep } from './next-step';
import { Opening } from './opening';
import { ProgramChoices } from './program-choices';
import { ProgramTable } from './program-table';
import { Programs, Summary } from './programs';
import { SampleWording } from './sample-wording';
import { Band, Column, Columns } from './sections';
import { SocialLinks } from './social-links';
import { DegreeStatement, TuitionStatement } from './statements';
import { Work } from './work';

/** Draws each piece that lib/platform/prose/page/pieces.ts describes. */
export const PIECE_COMPONENTS = {
  AtAGlance,
  AuthorisingState,
  Band,
  BookCount,
  Books,
  Card,
  Cards,
  Column,
  Columns,
  CommunityName,
  ContactLink,
  DegreeStatement,
  FactList,
  Glossary,
  Greek,
  LatestPosts,
  NextEvents,
  NextStep,
  Opening,
  Parishes: ParishCards,
  ProgramChoices,
  Programs,
  ProgramTable,
  ReviewBooks,
  Row,
  SampleWording,
  SocialLinks,
  Summary,
  TopicCards,
  TuitionStatement,
  WaysToGive,
  Work,
} satisfies Record<PieceName, (props: never) => unknown>;
