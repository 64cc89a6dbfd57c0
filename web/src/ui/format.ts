export const stepsPerSecond = 10;

const two = (n: number) => String(n).padStart(2, '0');

/** The time since the start, as 4:05 or 1:04:05, with tenths if asked. */
export function elapsed(step: number, tenths = false): string {
  const seconds = Math.floor(step / stepsPerSecond);
  const [h, m, s] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return (h ? `${h}:${two(m)}` : m) + `:${two(s)}` + (tenths ? `.${Math.floor(step) % stepsPerSecond}` : '');
}

export const count = (n: number) => n.toLocaleString('en');

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const distance = (metres: number) => (metres >= 1000 ? `${+(metres / 1000).toFixed(1)} km` : `${+metres.toFixed(metres < 10 ? 1 : 0)} m`);
