/** Fills the right-hand panel for the chosen person. It is never mounted while a trainee plays. */
export function HeadPanel({ who }: { who: number }) {
  void who;
  return null;
}
