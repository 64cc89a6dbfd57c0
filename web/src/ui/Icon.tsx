// Each icon is one stroked path on a square of 24.
const paths = {
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M7 5h2.5v14H7zM14.5 5H17v14h-2.5z',
  skip: 'M4 6l7 6-7 6zM13 6l7 6-7 6z',
  step: 'M6 5.5v13l9.5-6.5zM19 5v14',
  back: 'M18 5.5v13L8.5 12zM5 5v14',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  follow: 'M12 2v5M12 17v5M2 12h5M17 12h5M12 5a7 7 0 100 14 7 7 0 000-14M12 12h.01',
  layers: 'M12 3l9 5-9 5-9-5zM3 12.5l9 5 9-5M3 16.5l9 5 9-5',
  order: 'M5 21V4M5 4h13l-3 4.5 3 4.5H5',
  event: 'M13 2L4.5 13.5H11L10 22l9-12h-6.5z',
  person: 'M12 4a4 4 0 100 8 4 4 0 000-8M4.5 21a7.5 6.5 0 0115 0',
  eye: 'M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12M12 9a3 3 0 100 6 3 3 0 000-6',
  help: 'M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M9.3 9.3a2.8 2.8 0 115 1.7c-.9 1-2.3 1.2-2.3 2.7M12 17h.01',
  list: 'M4 4h16v16H4zM10 4v16',
  down: 'M6 9l6 6 6-6',
  right: 'M9 6l6 6-6 6',
  edit: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  save: 'M12 3v12M7 10.5l5 5 5-5M4 20h16',
  branch: 'M6 21V3M6 15c0-5 12-2 12-10M15 7.5L18 4l3 3.5',
  link: 'M10 14a4.5 4.5 0 006.4 0l3-3A4.5 4.5 0 0013 4.6l-1 1M14 10a4.5 4.5 0 00-6.4 0l-3 3A4.5 4.5 0 0011 19.4l1-1',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3',
  search: 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  warning: 'M12 3.5L22 20H2zM12 10v4M12 17h.01',
};

export type IconName = keyof typeof paths;

const solid: IconName[] = ['play', 'pause', 'step', 'back'];

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} fill={solid.includes(name) ? 'currentColor' : 'none'} />
    </svg>
  );
}
