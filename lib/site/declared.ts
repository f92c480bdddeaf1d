// Every module that declares records or jobs.

export * as base from '@/lib/platform/records/records';
export * as content from '@/lib/platform/content/records';
export * as released from '@/lib/platform/content/released-records';
export * as identity from '@/lib/platform/identity/records';
export * as nudges from '@/lib/platform/nudges/records';
export * as rateLimit from '@/lib/platform/rate-limit/records';
export * as jobs from '@/lib/platform/jobs/records';
export * as logging from '@/lib/platform/audit/jobs';
export * as audit from '@/lib/platform/audit/records';
export * as blog from '@/lib/features/blog/records';
export * as publishing from '@/lib/features/blog/jobs';
export * as chat from '@/lib/features/chat/records';
export * as signing from '@/lib/features/chat/jobs';
export * as clergy from '@/lib/features/clergy/records';
export * as contact from '@/lib/features/contact/records';
export * as forwarding from '@/lib/features/contact/jobs';
export * as credentials from '@/lib/features/credentials/records';
export * as events from '@/lib/features/events/records';
export * as pictures from '@/lib/features/pictures/records';
export * as presence from '@/lib/features/presence/records';
export * as profiles from '@/lib/features/profiles/records';
export * as recordings from '@/lib/features/recordings/records';
export * as reports from '@/lib/features/reports/records';
export * as studies from '@/lib/features/studies/records';
export * as wordpress from '@/lib/features/wordpress/records';
export * as account from './account/records';
