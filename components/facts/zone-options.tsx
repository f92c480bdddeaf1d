import type { ReactNode } from 'react';

const NEAR: Record<string, string> = {
  'America/New_York': 'Eastern (New York)',
  'America/Chicago': 'Central (Chicago)',
  'America/Denver': 'Mountain (Denver)',
  'America/Phoenix': 'Arizona (Phoenix)',
  'America/Los_Angeles': 'Pacific (Los Angeles)',
  'America/Anchorage': 'Alaska (Anchorage)',
  'Pacific/Honolulu': 'Hawaii (Honolulu)',
};

const regionOf = (zone: string): string => zone.split('/')[0] ?? zone;

/** The United States' zones by the names that people use, then every other by its region and city. */
export function ZoneOptions({ chosen }: { chosen: string }): ReactNode {
  const others = [
    ...new Set([...Intl.supportedValuesOf('timeZone'), chosen]),
  ].filter((zone) => zone && !NEAR[zone]);
  return (
    <>
      {!chosen && <option value="">Choose a time zone</option>}
      <optgroup label="United States">
        {Object.entries(NEAR).map(([zone, words]) => (
          <option key={zone} value={zone}>
            {words}
          </option>
        ))}
      </optgroup>
      {[...new Set(others.map(regionOf))].map((region) => (
        <optgroup key={region} label={region}>
          {others
            .filter((zone) => regionOf(zone) === region)
            .map((zone) => (
              <option key={zone} value={zone}>
                {zone.slice(zone.lastIndexOf('/') + 1).replaceAll('_', ' ')}
              </option>
            ))}
        </optgroup>
      ))}
    </>
  );
}
