// Each theme of a key moment has a picture of its own, as one stroked path on a square of 24.
const themes: Record<string, { name: string; path: string }> = {
  command: { name: 'Command', path: 'M6 6l6 6-6 6M13 6l6 6-6 6' },
  mission: { name: 'Mission', path: 'M6 21V4h12l-3 4.5 3 4.5H6' },
  contact: { name: 'Contact', path: 'M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12M12 10.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3' },
  fire: { name: 'Fire', path: 'M12 2v6M12 16v6M2 12h6M16 12h6M12 5.5a6.5 6.5 0 100 13 6.5 6.5 0 000-13' },
  casualty: { name: 'Casualty', path: 'M6 6l12 12M18 6L6 18' },
  decision: { name: 'Decision', path: 'M12 21v-8L5 5M12 13l7-8M5 10V5h5M19 10V5h-5' },
  building: { name: 'Building', path: 'M5 20V10l7-6 7 6v10zM12 20v-5' },
  town: { name: 'Town', path: 'M8 6a2.5 2.5 0 100 5 2.5 2.5 0 000-5M16 6a2.5 2.5 0 100 5 2.5 2.5 0 000-5M3 19a4.5 4.5 0 019 0 4.5 4.5 0 019 0' },
  person: { name: 'Person', path: 'M12 5v9M12 19h.01' },
};

export function Glyph({ theme }: { theme: string }) {
  const { name, path } = themes[theme] ?? themes.person!;
  return (
    <svg class={`glyph theme-${theme}`} viewBox="-4 -4 32 32" role="img" aria-label={name}>
      <path d={path} />
    </svg>
  );
}

/** How someone came to know of another. */
export const sourceSigns: Record<string, string> = { seen: 'M0-6a6 6 0 100 12A6 6 0 000-6', heard: 'M0-6.5 6.5 5.5h-13z', told: 'M-5-5H5V5H-5z' };

export function SourceSign({ source }: { source: string }) {
  return (
    <svg class={`sign sign-${source}`} viewBox="-7.5 -7.5 15 15" aria-hidden="true">
      <path d={sourceSigns[source]} />
    </svg>
  );
}
