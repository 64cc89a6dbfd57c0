import { choices, clear, edit, field, layout, set } from './draft';
import { Choice, Num, Text } from './fields';

/** U is a unit, P a place, S a side and N a number. */
const forms: [words: string, pattern: string, usual?: number][] = [
  ['a unit makes contact', 'U.contact'],
  ['a unit has more dead than…', 'U.dead > N', 1],
  ['a unit has more wounded than…', 'U.wounded > N', 1],
  ['a unit has fewer unhurt than…', 'U.unhurt < N', 2],
  ['a unit has fired more shots than…', 'U.shots > N', 0],
  ['a unit’s mission is done', 'U.mission == done'],
  ['a unit’s mission has failed', 'U.mission == failed'],
  ['a unit’s mission ends either way', 'U.mission != active'],
  ['a unit comes within … metres of a place', 'distance(U, P) < N', 50],
  ['the hour of the day is past…', 'hour > N', 12],
  ['more civilians are dead than…', 'civilians.dead > N', 0],
  ['more civilians are wounded than…', 'civilians.wounded > N', 0],
  ['the attitude to a side falls below…', 'S.attitude < N', -0.1],
  ['the risk at a place rises above…', 'risk(P) > N', 0.5],
];

const groups = { U: 'units', P: 'places', S: 'sides' } as const;
type Slot = keyof typeof groups | 'N';
type Slots = Partial<Record<Slot, string>>;

const namesOf = (slot: keyof typeof groups) => (slot === 'S' ? choices('sides') : layout.value[groups[slot]].map((each) => each.name));
const slotsIn = (pattern: string) => (pattern.match(/[UPSN]/g) ?? []) as Slot[];

function spell(pattern: string, slots: Slots, usual = 0): string {
  return pattern.replace(/[UPSN]/g, (letter) => {
    if (letter === 'N') return slots.N || String(usual);
    const slot = letter as keyof typeof groups;
    const name = slots[slot] ?? namesOf(slot)[0] ?? 'none';
    return groups[slot] + (/^[\p{L}_][\p{L}\p{N}_]*$/u.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`);
  });
}

function read(pattern: string, text: string): Slots | undefined {
  const slot = (letter: string) => (letter === 'N' ? '(?<N>-?[\\d.]+)' : `${groups[letter as 'U']}(?:\\.|\\[")(?<${letter}>[^."\\\\]+?)(?:"\\])?`);
  const source = pattern.replace(/[.()]/g, '\\$&').replace(/(done|failed|active)/, `['"]?$1['"]?`).replaceAll(' ', '\\s*').replace(/[UPSN]/g, slot);
  const match = new RegExp(`^${source}$`).exec(text);
  return match ? { ...match.groups } : undefined;
}

/** A condition to start from. */
export const firstCondition = () => spell(layout.value.units.length ? 'U.contact' : 'hour > N', {}, 12);

const custom = 'something else, as written below';

/** Builds a condition from menus. One that they cannot say is typed. */
export function Condition({ label, path, usual }: { label: string; path: string; usual?: string }) {
  const text = field(path) ?? '';
  const form = forms.find(([, pattern]) => read(pattern, text));
  const slots = (form && read(form[1], text)) ?? {};
  const offered = forms.filter(([, pattern]) => slotsIn(pattern).every((slot) => slot === 'N' || namesOf(slot).length));
  const pick = (words: string) => {
    const next = forms.find(([other]) => other === words);
    if (words !== custom) void edit(...(next ? [set(path, spell(next[1], { ...slots, N: undefined }, next[2]))] : clear(path)));
  };
  const fill = (slot: Slot) => (value: string) => edit(set(path, spell(form![1], { ...slots, [slot]: value }, form![2])));
  return (
    <>
      <Choice label={label} path={`${path}:form`} wide usual={usual} words={offered.map(([words]) => words)} value={form?.[0] ?? (text && custom)} write={pick} />
      {slotsIn(form?.[1] ?? '').map((slot) =>
        slot === 'N' ? (
          <Num key={slot} label="Number" path={`${path}:N`} value={slots.N} write={fill(slot)} />
        ) : (
          <Choice key={slot} label={{ U: 'Which unit', P: 'Which place', S: 'Which side' }[slot]} path={`${path}:${slot}`} words={namesOf(slot)} value={slots[slot]} write={fill(slot)} />
        ),
      )}
      {text && <Text label="As a formula" path={path} wide />}
    </>
  );
}
