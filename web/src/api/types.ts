// Generated from the Go types by: go test ./internal/link -run Generated -update. Do not edit.

export const version = "1.0";

export interface Methods {
  /** Sends intents and returns percepts, without touching the run's clock. */
  "act": { params: ActParams; result: Percepts };
  /** Starts a new, paused live run from a moment of another. Everyone in it has his own mind. */
  "branch": { params: BranchParams; result: RunInfo };
  /** Closes a run. Its recording stays in the folder. */
  "close": { params: RunParams; result: RunInfo };
  /** Returns a run's outcome beside that of its parent or another recording, and where they part. */
  "compare": { params: CompareParams; result: Compared };
  /** Returns the debrief of a run so far, as picket debrief writes it. */
  "debrief": { params: CompareParams; result: Debrief };
  /** Returns the 40 buildings of a draft's map that are nearest to the middle of some bounds, and within them. */
  "draft.buildings": { params: DraftBuildingsParams; result: DraftBuilding[] };
  /** Forgets a draft, with any edits that were not saved. */
  "draft.close": { params: DraftParams; result: None };
  /** Changes a draft. The result may have faults; it says where. */
  "draft.edit": { params: EditDraftParams; result: DraftState };
  /** Returns a draft: its text, its faults, and where everything in it is. */
  "draft.get": { params: DraftParams; result: DraftState };
  /** Returns the drafts, the latest first. */
  "draft.list": { params: None; result: DraftInfo[] };
  /** Returns a draft's map, without the shapes that have faults. */
  "draft.map": { params: DraftParams; result: Map };
  /** Opens a scenario for editing, starts a new one, or makes one of a moment of a run. */
  "draft.open": { params: OpenDraftParams; result: DraftState };
  /** Makes again the step that was last undone. */
  "draft.redo": { params: DraftParams; result: DraftState };
  /** Starts a paused live run of a draft as it stands, saved or not. */
  "draft.run": { params: DraftParams; result: RunInfo };
  /** Writes a draft as an ordinary scenario file, even with faults. */
  "draft.save": { params: SaveDraftParams; result: DraftSaving };
  /** Builds the map that a provisional layout waits for, while edits go on, and returns the draft. */
  "draft.settle": { params: DraftParams; result: DraftState };
  /** Takes back a draft's last step. */
  "draft.undo": { params: DraftParams; result: DraftState };
  /** Returns a page of a run's events as sentences. */
  "events": { params: EventsParams; result: ReviewPage };
  /** Says what a person believed, weighed and chose at a step. */
  "explain": { params: ExplainParams; result: Explained };
  /** Returns what explain does, with the options to ask about and the enemies whom he did not know of. */
  "head": { params: ExplainParams; result: ReviewHead };
  /** Gives the token, if one is needed, and returns the API's version. */
  "hello": { params: HelloParams; result: Hello };
  /** Makes an event happen at the start of the next step. */
  "inject": { params: InjectParams; result: RunInfo };
  /** Returns the floors of one building. */
  "interior": { params: InteriorParams; result: Interior };
  /** Returns the open runs, the examples, and the folder's scenarios, maps and recordings. */
  "list": { params: None; result: Listing };
  /** Opens a scenario as a paused live run, or opens a recording. */
  "load": { params: LoadParams; result: Loaded };
  /** Returns the latitude, longitude, MGRS reference and elevation of a point. */
  "locate": { params: LocateParams; result: Location };
  /** Sends intents, advances the run once every client in lock step has, and returns percepts. */
  "lockstep": { params: LockstepParams; result: Percepts };
  /** Returns a run's fixed map. */
  "map": { params: RunParams; result: Map };
  /** Makes a live run that has not begun supply minds only, to an engine that owns the bodies. */
  "minds.start": { params: MindsStartParams; result: MindsStarted };
  /** Sends a batch of percepts, advances the minds to its time, and returns their intents. */
  "minds.think": { params: MindsThinkParams; result: EngineReply };
  /** Gives a unit a new mission at the start of the next step. */
  "order": { params: OrderParams; result: RunInfo };
  /** Stops a live run's clock. */
  "pause": { params: RunParams; result: RunInfo };
  /** Lets a live run go on by itself, whether or not anyone is connected. */
  "play": { params: PlayParams; result: RunInfo };
  /** Returns a run's summary, roster, poses, places, town or scenario. */
  "query": { params: QueryParams; result: Answer };
  /** Gives people back to their own minds. */
  "release": { params: ReleaseParams; result: RunInfo };
  /** Starts a live run again, paused, in a new recording. Its id, subscriptions and taken people carry over. */
  "reset": { params: ResetParams; result: RunInfo };
  /** Pauses a live run and advances it so many steps, or to its end. */
  "step": { params: StepParams; result: RunInfo };
  /** Asks for an update notification after each step. */
  "subscribe": { params: SubscribeParams; result: RunInfo };
  /** Takes over people until they are released or the connection ends. */
  "take": { params: TakeParams; result: Percepts };
  /** Returns the key moments of a run so far. */
  "timeline": { params: TimelineParams; result: ReviewTimeline };
  /** Returns what is to be drawn at a step. Ask for the next when it has been drawn. */
  "view": { params: ViewParams; result: View };
  /** Says when each enemy of a soldier or unit first knew of it, how, and how wrong he was. */
  "who_knew": { params: WhoKnewParams; result: WhoKnew };
}

export interface Notifications {
  "update": Update;
}

/** ActParams holds intents for people whom this client has taken. Each stands until his next. */
export type ActParams = {
  run: string;
  intents?: Intent[];
};

/** Answer holds what was asked for, all from one step. */
export type Answer = {
  info: RunInfo;
  /** Summary is as from picket run --json. A recording that was interrupted has none. */
  summary?: Summary;
  roster?: Roster;
  /** Poses is in the order of the roster. */
  poses?: Pose[];
  places?: Record<string, Vec>;
  town?: Civilians;
  /** Scenario is its text, before Sets. */
  scenario?: string;
  sets?: string[];
};

/** Belief is where someone is thought to be. */
export type Belief = {
  who: number;
  at: Vec;
  floor: number;
  /** Relation is teammate, friend, neutral or enemy, and Source is seen, heard or told. */
  relation: string;
  source: string;
  health: string;
  /** Step is when the knowledge dates from. */
  step: number;
};

/** Bounds is a rectangle, in metres east and north of the map's centre. */
export type Bounds = {
  west: number;
  south: number;
  east: number;
  north: number;
};

/** BranchParams names a moment of a recording, or of a live run that is recorded. */
export type BranchParams = {
  run: string;
  /** Step is by default the present one. */
  step?: number;
};

/** Bytes is base64 of one byte for each item. */
export type Bytes = string;

export type Civilians = {
  count: number;
  trips: number;
  wounded: number;
  dead: number;
  tips: number;
  sides?: Record<string, SideStanding>;
  districts?: Record<string, District>;
};

/** Cloud is smoke that nobody sees through. */
export type Cloud = {
  at: Vec;
  radius: number;
};

/** CompareParams names a run, and a recording in the served folder to set beside it. The default for a branch is its parent's. */
export type CompareParams = {
  run: string;
  with?: string;
};

/** Compared holds the other run and then this one. With no other run it holds this one alone. */
export type Compared = {
  /** With is the other's recording. */
  with?: string;
  parted?: number;
  runs: ReviewCompared[] | null;
};

/** Debrief is a whole web page. */
export type Debrief = {
  html: string;
};

/** Density counts civilians in square cells, which keep their places as the bounds move. */
export type Density = {
  south_west: Vec;
  /** Cell is the side of one, in metres. */
  cell: number;
  cols: number;
  rows: number;
  /** Counts runs west to east, then south to north. */
  counts: Ints;
};

export type District = {
  residents: number;
  occupancy: number;
  risk: number;
  attitudes: Record<string, number> | null;
};

/** DistrictView is the state of the ground that is nearer to Centre than to any other district's. */
export type DistrictView = {
  name: string;
  centre: Vec;
  residents: number;
  occupancy: number;
  /** Risk runs from 0 to 1. */
  risk: number;
  /** Attitudes is by the roster's sides, from -1 to 1. */
  attitudes: number[];
};

/** DoorChange is how the door at a point now stands. */
export type DoorChange = {
  at: Vec;
  /** State is opened, shut or breached. */
  state: string;
  /** Level is that of its storey: 0 for the ground floor. */
  level: number;
};

/** Dots are people with nothing but a position. Who and XY are as in Poses. */
export type Dots = {
  who: Ints;
  xy: Floats;
  /** Count is how many are at each dot, as all in one building are. Who is the first of them. */
  count: Ints;
};

/** DraftBuilding is a building's inside, and what it takes to draw it again. */
export type DraftBuilding = {
  /** Rings are the outline of its largest part, and then those of its courtyards. */
  rings: Vec[][];
  levels: number;
  building: number;
  /** ID is stable across imports, such as way/123. */
  id: string;
  storeys: Storey[];
};

/** DraftBuildingsParams names a part of a draft's map. */
export type DraftBuildingsParams = {
  draft: string;
  bounds: Bounds;
};

export type DraftEdit = {
  op: string;
  path?: string;
  name?: string;
  value?: unknown;
  by?: Vec;
};

/** DraftInfo says how a draft stands. */
export type DraftInfo = {
  /** Draft is its id. */
  draft: string;
  title: string;
  /** File is where it is, if it is Filed, or else where it might go. Saved means that the file has every edit. */
  file: string;
  filed: boolean;
  saved: boolean;
  /** Undo and Redo count the steps that can be. */
  undo: number;
  redo: number;
};

export type DraftItem = {
  path: string;
  kind: string;
  name?: string;
  at?: DraftSpot;
  radius?: number;
  mission?: DraftMission;
};

export type DraftLayout = {
  title: string;
  provisional?: boolean;
  fields?: Record<string, string>;
  choices?: Record<string, string[]>;
  units?: DraftUnit[];
  places?: DraftPlace[];
  shapes?: DraftShape[];
  areas?: DraftItem[];
  events?: DraftItem[];
  faults?: DraftRemark[];
  notes?: DraftRemark[];
  listed?: number;
};

export type DraftMission = {
  kind: string;
  spots?: DraftSpot[];
  loop?: boolean;
};

/** DraftParams names a draft. */
export type DraftParams = {
  draft: string;
};

export type DraftPlace = {
  path: string;
  name: string;
  at: DraftSpot;
};

export type DraftRemark = {
  path: string;
  message: string;
  file?: string;
  line: number;
  at?: Vec;
};

/** DraftSaving is the outcome of draft.save. */
export type DraftSaving = {
  /** Conflict says why nothing was written, if replace is needed. */
  conflict?: string;
  /** Revision rises with each change. */
  revision: number;
  /** Map rises when draft.map would give another. It is 0 while a fault prevents there being one. */
  map: number;
  text: string;
  layout: DraftLayout;
  /** Lost says what could not be carried over from the moment of a run. */
  lost?: string[];
  /** Draft is its id. */
  draft: string;
  title: string;
  /** File is where it is, if it is Filed, or else where it might go. Saved means that the file has every edit. */
  file: string;
  filed: boolean;
  saved: boolean;
  /** Undo and Redo count the steps that can be. */
  undo: number;
  redo: number;
};

export type DraftShape = {
  path: string;
  kind: string;
  name?: string;
  points?: Vec[];
  key?: string;
  level?: number;
  floors?: number;
};

export type DraftSpot = {
  path: string;
  name?: string;
  level?: number;
  lost?: boolean;
  x: number;
  y: number;
};

/** DraftState is all of a draft but its map. */
export type DraftState = {
  /** Revision rises with each change. */
  revision: number;
  /** Map rises when draft.map would give another. It is 0 while a fault prevents there being one. */
  map: number;
  text: string;
  layout: DraftLayout;
  /** Lost says what could not be carried over from the moment of a run. */
  lost?: string[];
  /** Draft is its id. */
  draft: string;
  title: string;
  /** File is where it is, if it is Filed, or else where it might go. Saved means that the file has every edit. */
  file: string;
  filed: boolean;
  saved: boolean;
  /** Undo and Redo count the steps that can be. */
  undo: number;
  redo: number;
};

export type DraftUnit = {
  path: string;
  name: string;
  side: string;
  type: string;
  size: number;
  skill: string;
  morale: string;
  stance: string;
  at: DraftSpot;
  members?: DraftSpot[];
  facing: number;
  scatter?: number;
  mission?: DraftMission;
};

/** EditDraftParams is one step, which undo takes back as a whole. */
export type EditDraftParams = {
  draft: string;
  edits: DraftEdit[];
  /** Revision, if given, must be the draft's. It keeps two clients from editing each other's paths. */
  revision?: number;
  /** Quick answers this edit, and the undoing of any, before a drawing has been built into a real or generated map. The layout is then provisional until draft.settle. */
  quick?: boolean;
};

/** Element is a unit or a part of one. */
export type Element = {
  /** Echelon is person, team, squad, platoon or company, by the levels of command within it. */
  echelon: string;
  /** Its members are the people from First up to but not including End. The first leads it. */
  first: number;
  end: number;
  /** Parent is the index of the element above it, or -1. */
  parent: number;
};

export type EngineBlast = {
  who: number;
  at: Spot;
  mortar?: boolean;
};

export type EngineBurst = {
  who: number;
  aim: MindAim;
  rounds: number;
};

export type EngineDuties = {
  fire?: boolean;
  hearing?: boolean;
  messages?: boolean;
};

export type EngineIntent = {
  who: number;
  message_id?: number;
  face?: Vec;
  posture?: string;
  outcome?: MindOutcome;
  message?: MindMessage;
  monitors?: boolean;
  toward?: Vec;
  speed?: number;
  speech?: string;
  smoke?: boolean;
  enter?: boolean;
  deed?: MindDeed;
  fire_at?: number;
  aim?: MindAim;
  smoke_at?: Vec;
  narrowing?: number;
  think_at?: number;
};

export type EngineMessage = {
  id: number;
  voice?: number[];
  radio?: number[];
  from: number;
  content: MindMessage;
};

export type EngineMoved = {
  who: number;
  at: Spot;
};

export type EnginePercept = {
  who: number | null;
  at?: EnginePlace;
  sees?: number[];
  health?: string;
  facing?: Vec;
  posture?: string;
  rounds?: number;
  smoke?: number;
  grenades?: number;
  stoppage?: string;
  body?: Record<string, number>;
  hindered?: boolean;
  hit_by?: number;
  seen?: MindSighting[];
  sounds?: MindSound[];
  heard?: number[];
  listening?: boolean;
  alert?: boolean;
};

export type EnginePerson = {
  id: number;
  at: Spot;
  facing: Vec;
  weapon: string;
  inert?: boolean;
  name: string;
  unit: string;
  side: string;
};

export type EnginePlace = {
  floor?: number;
  x: number;
  y: number;
};

export type EngineReply = {
  step: number;
  done?: boolean;
  intents?: EngineIntent[];
  fire?: EngineBurst[];
  messages?: EngineMessage[];
  moved?: EngineMoved[];
  events?: TraceEvent[];
};

export type EngineShot = {
  who: number;
  at: Spot;
  height?: number;
  target?: number;
  rounds?: number;
};

/** ErrorData comes with an error in a scenario, an order or an event. */
export type ErrorData = {
  faults: Fault[];
};

/** Event is one thing that happened to or was done by Who, who stood at At. docs/recordings.md lists the kinds. */
export type Event = {
  step: number;
  kind: string;
  /** Who and Other are as in Poses, or -1. */
  who: number;
  other: number;
  at: Vec;
  to: Vec;
  detail?: string;
};

/** EventsParams searches a run's events. */
export type EventsParams = {
  run: string;
  text?: string;
  kinds?: string[];
  offset?: number;
  step?: number;
  limit?: number;
};

/** Example is a built-in scenario. */
export type Example = {
  name: string;
  title: string;
  /** About is the comment with which it begins. */
  about: string;
};

export type ExplainAction = {
  name: string;
  destination?: string;
  open: boolean;
  value: number | null;
  by_goal?: TraceTerm[];
};

export type ExplainActivity = {
  demon: string;
  note?: string;
  since: number;
};

export type ExplainAppraisal = {
  commands: string;
  cues: TraceTerm[] | null;
  rules: TraceTerm[] | null;
  distance: number;
  outside_circle: boolean;
  quadrant: string;
  verdict?: string;
  course?: string;
  since?: number;
  weighed: TraceWeighed[] | null;
  considered?: number;
  subordinates: ExplainSubordinate[] | null;
  comprehension: TracePoint;
  projection: TracePoint;
  awareness: TracePoint;
  circle: number;
  tolerance: number;
};

export type ExplainBeliefs = {
  leader?: string;
  target?: string;
  formation?: string;
  ordered: boolean;
  position: number;
  team_size: number;
  destination: ExplainOffset;
  contacts: ExplainContact[] | null;
  map?: ExplainOwnMap;
};

export type ExplainBody = {
  seconds: number;
  core: number;
  skin: number;
  heat: number;
  power: number;
  speed: number;
  water: number;
  stresses: TraceTerm[] | null;
  resting: boolean;
};

export type ExplainChoice = {
  seconds: number;
  action: string;
  actions: ExplainAction[] | null;
  inputs: ExplainInput[] | null;
  beliefs: ExplainNews[] | null;
  attitudes: TraceTerm[] | null;
};

export type ExplainCivilian = {
  home: ExplainSite | null;
  work: ExplainSite | null;
  horizon: number;
  weights: TraceTerm[] | null;
  has_body: boolean;
  trip: ExplainTrip | null;
  choice: ExplainChoice | null;
};

export type ExplainContact = {
  who: string;
  relation: string;
  at: Vec;
  true_at: Vec;
  index: number;
  health: string;
  source: string;
  age_seconds: number;
  missing?: boolean;
  error_metres: number;
  true_health: string;
  indoors?: RecordWhereabouts;
  true_indoors?: RecordWhereabouts;
  metres: number;
  direction: string;
};

export type ExplainDeath = {
  seconds: number;
  by?: string;
  metres: number;
  fratricide: boolean;
  mortar?: boolean;
  grenade?: boolean;
};

export type ExplainDecision = {
  seconds: number;
  mode: string;
  mode_since: number;
  doing: ExplainActivity[] | null;
  demons: ExplainDemon[] | null;
  resources: TraceResource[] | null;
  goals: ExplainGoal[] | null;
  beliefs: ExplainBeliefs;
  gauges: ExplainGauges | null;
  rounds: number;
  appraisal?: ExplainAppraisal;
};

export type ExplainDemon = {
  outcome: string;
  name: string;
  level: number;
  terms?: TraceTerm[];
  parent?: string;
  woken_by?: string[];
  acted?: boolean;
  performance?: number;
  lacked?: string;
  taken_by?: string;
  note?: string;
};

export type ExplainEvent = {
  seconds: number;
  kind: string;
  who: string;
  other?: string;
  detail?: string;
  times: number;
  mortar?: boolean;
  grenade?: boolean;
};

export type ExplainExplanation = {
  mode: string;
  who: string;
  unit: string;
  side: string;
  seconds: number;
  local_time?: string;
  where: ExplainWhere;
  health: string;
  posture: string;
  death?: ExplainDeath;
  outside?: boolean;
  civilian?: ExplainCivilian;
  decision: ExplainDecision | null;
  body?: ExplainBody;
  history?: ExplainHistory;
  events: ExplainEvent[] | null;
  why_not?: ExplainWhyNot;
};

export type ExplainGauges = {
  state: string;
  in_shock: boolean;
  effectiveness: number;
  suppression: number;
  morale: number;
  shock: number;
};

export type ExplainGoal = {
  name: string;
  since: number;
  options: TraceOption[] | null;
};

export type ExplainHistory = {
  seconds: number[] | null;
  levels: ExplainSeries[] | null;
  impaired: ExplainSeries[] | null;
  used: ExplainSeries[] | null;
};

export type ExplainInput = {
  sense?: string;
  meaning?: string;
  name: string;
  value: number;
};

export type ExplainLandmark = {
  place: string;
  metres: number;
  direction: string;
};

export type ExplainNews = {
  kind: string;
  source: string;
  radius: number;
  risk: number;
  true_risk: number;
  side?: string;
  age_seconds: number;
  metres: number;
  direction: string;
  x: number;
  y: number;
};

export type ExplainOffset = {
  metres: number;
  direction: string;
};

export type ExplainOpening = {
  kind: string;
  between: string[];
  x: number;
  y: number;
};

export type ExplainOptions = {
  kind: string;
  names: string[] | null;
};

export type ExplainOwnMap = {
  building: string;
  room?: string;
  duty: string;
  duty_room?: string;
  known: string[] | null;
  unknown: string[] | null;
  cleared: string[] | null;
  locked: ExplainOpening[] | null;
  deadly: ExplainOpening[] | null;
  watching?: ExplainOpening;
  predicted?: string;
};

/** ExplainParams names a person, such as alpha/3 or civilian/17. */
export type ExplainParams = {
  run: string;
  who: string;
  /** Step is by default the present one. */
  step?: number;
  /** WhyNot is something that he did not choose, such as shoot. */
  why_not?: string;
};

export type ExplainReport = {
  seconds: number;
  strength: number;
  suppression: number;
  status: string;
};

export type ExplainSeries = {
  name: string;
  values: number[] | null;
};

export type ExplainSite = {
  name?: string;
  use: string;
  district?: string;
  outdoors: boolean;
  metres: number;
  direction: string;
  x: number;
  y: number;
};

export type ExplainSubordinate = {
  leader: string;
  task: string;
  acknowledged: boolean;
  report: ExplainReport | null;
};

export type ExplainTrip = {
  to: ExplainSite | null;
  left_seconds: number;
  arrives_seconds: number;
  metres: number;
  arrived: boolean;
};

export type ExplainWhere = {
  floor: number;
  indoors?: RecordWhereabouts;
  facing: number;
  from: ExplainLandmark[] | null;
  lat: number;
  lon: number;
  x: number;
  y: number;
};

export type ExplainWhyNot = {
  option: string;
  chosen: boolean;
  reasons: string[] | null;
};

/** Explained is what picket explain prints, as data and as text. */
export type Explained = {
  explanation: ExplainExplanation;
  text: string;
};

export type Fault = {
  file: string;
  line: number;
  column: number;
  path: string;
  message: string;
};

/** File is one in the served folder. */
export type File = {
  path: string;
  bytes: number;
  modified: string;
};

/** Floats is base64 of little-endian 32-bit floats: a Float32Array. */
export type Floats = string;

/** Hazard is dangerous ground. */
export type Hazard = {
  at: Vec;
  radius: number;
  risk: number;
};

/** Hello describes the server and the connection. */
export type Hello = {
  /** Version is the API's. */
  version: string;
  /** Folder is the last part of the served folder's path. */
  folder: string;
  /** Start is the run that the command line named, if it is still open. */
  start?: string;
  /** Dropped counts the notifications that this client was too slow for, and Refused its messages that came too fast. */
  dropped: number;
  refused: number;
};

/** HelloParams may be empty unless the server has a token and the connection is by TCP. */
export type HelloParams = {
  token?: string;
};

/** InjectParams holds one event as in a scenario, without at or when. */
export type InjectParams = {
  run: string;
  event: string | object;
};

export type Intent = {
  who: string;
  raw?: MindIntent;
  go?: Vec;
  floor?: number;
  run?: boolean;
  stop?: boolean;
  follow?: boolean;
  face?: Vec;
  posture?: string;
  fire?: Vec;
  weapons?: string;
  grenade?: Vec;
  smoke?: Vec;
};

/** Interior is the inside of a building. One that cannot be entered has no storeys. */
export type Interior = {
  building: number;
  /** ID is stable across imports, such as way/123. */
  id: string;
  storeys: Storey[];
};

/** InteriorParams names a building by its index in the map. */
export type InteriorParams = {
  run: string;
  building: number;
};

/** Ints is base64 of little-endian signed 32-bit integers: an Int32Array. */
export type Ints = string;

export type LatLon = {
  lat: number;
  lon: number;
};

/** Layer is features, each of one or more paths. Fill a polygon's paths together by the even-odd rule; they do not repeat their first point. */
export type Layer = {
  /** X and Y are every point, in centimetres. */
  x: Series;
  y: Series;
  /** PathEnds holds, for each path, the index after its last point. FeatureEnds holds, for each feature, the index after its last path. */
  path_ends: Series;
  feature_ends: Series;
  /** Kind, Name, Size and Extra have one item for each feature. Kind and Name are indexes of Words, whose first is "". Size is in centimetres. */
  kind: Series;
  name: Series;
  size: Series;
  extra: Series;
  words: string[];
};

/** Error is the error member of a response. */
export type LinkError = {
  code: number;
  message: string;
  data?: ErrorData;
};

/** Listing is what can be opened. Files are the newest 100 of each kind, from the served folder and two levels below it. */
export type Listing = {
  runs: RunInfo[];
  examples: Example[];
  scenarios: File[];
  maps: File[];
  recordings: File[];
};

/** LoadParams gives one of File, Example, Recording and Text. */
export type LoadParams = {
  /** File is a scenario in the served folder. With Text, it only says where that text's paths start. */
  file?: string;
  example?: string;
  recording?: string;
  text?: string;
  /** Sets change values, as in "units.alpha.skill=elite". */
  sets?: string[];
  /** Seed is by default the scenario's. */
  seed?: number;
  /** Record is true by default. A run that is not recorded is faster, but cannot be explained, scrubbed or branched. */
  record?: boolean;
};

/** Loaded is a new run, and what its author may not expect, such as a place that was moved out of a wall. */
export type Loaded = {
  notes: Fault[];
  /** Run is its id, and Kind is live or recording. */
  run: string;
  kind: string;
  /** Epoch rises when it is reset. */
  epoch: number;
  name: string;
  /** Source is the file or example that it was loaded from. */
  source: string;
  seed: number;
  /** Start is the local time on the map at step 0, as 2027-06-14T07:30:00. */
  start: string;
  /** Step is how far it has got, in tenths of a second, and Steps how far it can go. */
  step: number;
  steps: number;
  done: boolean;
  playing: boolean;
  /** Speed is the multiple of real time that was asked for; 0 is as fast as possible. */
  speed: number;
  /** Recording is its file in the served folder. CatchingUp is set while that of a new branch is behind the run. */
  recording?: string;
  catching_up?: boolean;
  parent?: Parent;
  /** Taken names the people whom clients have taken over. */
  taken?: string[];
  /** Error is what stopped it. */
  error?: string;
};

/** LocateParams is a point on a run's map. */
export type LocateParams = {
  run: string;
  x: number;
  y: number;
};

/** Location is where a point is on Earth. */
export type Location = {
  /** MGRS is to the metre, as 32U PA 79158 43572. */
  mgrs: string;
  /** Elevation is the ground's, in metres. */
  elevation: number;
  lat: number;
  lon: number;
};

/** LockstepParams is ActParams, and how many steps to take afterwards. */
export type LockstepParams = {
  /** Steps is 1 by default. With 0 the client only joins those for whom each lock step waits. */
  steps?: number;
  /** Patience is how many seconds a step waits for another client before it goes on without him. The default is 5. */
  patience?: number;
  run: string;
  intents?: Intent[];
};

/** Map is all that is fixed about a run's ground. */
export type Map = {
  name: string;
  /** Credit must be shown wherever the map is. */
  credit: string;
  /** Origin is the position of (0, 0). Drawn and generated maps lie at 0 N, 0 E. */
  origin: LatLon;
  bounds: Bounds;
  /** Relief is left out on a flat map. */
  relief?: Relief;
  /** Land is polygons, in the order of drawing. Their kinds are OpenStreetMap's land uses, then wood and water. */
  land: Layer;
  /** Streets are lines. Their kinds are OpenStreetMap's highway values, Size is the width, and Extra is 0 on the ground, 1 for a passage, 2 for a bridge and 3 for a tunnel. */
  streets: Layer;
  /** Barriers are lines of the kinds wall, fence, hedge, river and stream, where Size is the width, and points of the kind gate. */
  barriers: Layer;
  /** Buildings are polygons, by their index. Size is the height, and Extra the number of levels, or 0 for a roof on posts. */
  buildings: Layer;
  /** Labels are named points. Their kinds are tags, such as amenity=townhall, and Size is how far the object reaches across. */
  labels: Layer;
};

export type MindAim = {
  target: number;
  blind?: boolean;
  at: Vec;
  floor?: number;
  height?: number;
  steadiness?: number;
};

export type MindAssignment = {
  mission?: MindMission;
  answered?: number;
  asked?: boolean;
};

export type MindCall = {
  kind: string;
  to: number;
  building?: number;
  room?: number;
  opening?: number;
  at?: Vec;
};

export type MindContact = {
  source?: string;
  missing?: boolean;
  when?: number;
  threatened?: number;
  checked?: number;
  unreported?: boolean;
  briefed?: boolean;
  dry?: boolean;
  who: number;
  floor?: number;
  at: Vec;
  velocity?: Vec;
  middle?: number;
  relation: string;
  health?: string;
};

export type MindDeed = {
  kind?: string;
  building?: number;
  opening?: number;
  who?: number;
  at?: Spot;
};

export type MindIndoors = {
  building: number;
  rooms?: number[];
  fallbacks?: number[];
  threat?: Vec;
};

export type MindIntent = {
  face?: Vec;
  posture?: string;
  outcome?: MindOutcome;
  message?: MindMessage;
  monitors?: boolean;
  toward?: Vec;
  speed?: number;
  speech?: string;
  smoke?: boolean;
  enter?: boolean;
  deed?: MindDeed;
  fire_at?: number;
  aim?: MindAim;
  smoke_at?: Vec;
  narrowing?: number;
  think_at?: number;
};

export type MindMessage = {
  from?: number;
  from_at?: Spot;
  report?: MindContact;
  order?: MindOrder;
  signal?: MindSignal;
  call?: MindCall;
  resting?: boolean;
  dry?: boolean;
};

export type MindMission = {
  serial?: number;
  task?: string;
  loop?: boolean;
  run?: boolean;
  marching?: string;
  forced?: boolean;
  suppress?: boolean;
  rapid?: boolean;
  staging?: boolean;
  regardless?: boolean;
  after?: number;
  places?: Spot[];
  indoors?: MindIndoors;
  facing?: Vec;
  enemy?: Vec;
  leg?: number;
  status?: string;
};

export type MindOrder = {
  issuer?: number;
  issued?: number;
  formation?: string;
  pace?: number;
  from?: Spot;
  to: Spot;
  facing?: Vec;
  retreat?: boolean;
  mission?: MindMission;
};

export type MindOutcome = {
  serial?: number;
  status?: string;
};

export type MindPercept = {
  now: number;
  elapsed?: number;
  at: Spot;
  facing: Vec;
  posture?: string;
  health?: string;
  body?: MindSignals;
  hindered?: boolean;
  said?: boolean;
  listening?: boolean;
  fired: number;
  volley: number;
  rounds?: number;
  smoke?: number;
  grenades?: number;
  stoppage?: string;
  busy?: boolean;
  balked?: boolean;
  did?: MindDeed;
  room: number;
  ways?: MindWay[];
  beside: number;
  reviewed?: boolean;
  seen?: MindSighting[];
  sounds?: MindSound[];
  heard?: MindMessage[];
  tasked?: MindMission;
};

export type MindPlan = {
  rank?: number;
  mission?: MindMission;
  parts?: MindAssignment[];
};

export type MindSighting = {
  who: number;
  floor?: number;
  at: Vec;
  velocity?: Vec;
  middle?: number;
  relation: string;
  health?: string;
};

export type MindSignal = {
  element?: number;
  radio?: boolean;
  brief?: boolean;
  plan?: MindPlan;
  sitrep?: MindSitrep;
  barrage?: Vec;
};

export type MindSignals = {
  heat?: number;
  core?: number;
  dehydration?: number;
  shivering?: number;
  muscle?: number;
  glucose?: number;
  lactate?: number;
  lactate_limit?: number;
  water?: number;
  food?: number;
  walk?: number;
  run?: number;
};

export type MindSitrep = {
  part?: number;
  sent?: number;
  urgent?: boolean;
  at?: Spot;
  strength?: number;
  armed?: number;
  engaged?: boolean;
  sensed?: number;
  exchanged?: number;
  fired?: number;
  enemy_at?: Vec;
  enemy_floor?: number;
  enemies?: number;
  suppression?: number;
  enemy_suppression?: number;
  firepower?: number;
  arrived?: boolean;
  closing?: boolean;
  outfought?: boolean;
  serial?: number;
  status?: string;
};

export type MindSound = {
  who: number;
  floor?: number;
  at: Vec;
  noise: string;
  weapon?: number;
  weight?: number;
  accuracy?: number;
};

export type MindWay = {
  open?: boolean;
  marked?: boolean;
};

/** MindsStartParams names a live run that has not begun. */
export type MindsStartParams = {
  run: string;
  /** Duties are what the engine does itself, beyond moving bodies, seeing and wounding. */
  duties?: EngineDuties;
};

/** MindsStarted is what an engine needs to place its bodies. */
export type MindsStarted = {
  /** People are in the order of their ids. */
  people: EnginePerson[];
  /** Min and Max are the corners of the map, in metres east and north of its centre. */
  min: Vec;
  max: Vec;
};

/** MindsThinkParams is a batch for a run that supplies minds only. */
export type MindsThinkParams = {
  run: string;
  time?: number;
  percepts?: EnginePercept[];
  shots?: EngineShot[];
  blasts?: EngineBlast[];
};

/** Mission is the latest that a unit was given. */
export type Mission = {
  unit: string;
  kind: string;
  /** Status is active, done or failed. */
  status: string;
  /** Since is the step at which it was given, and To where it ends. */
  since: number;
  to: Vec;
  /** Route is x and y of each corner of the shortest walk from where it was given, through its places, while it is active. The unit may choose another way. */
  route?: Floats;
};

/** None is the params or the result of a method that has none. */
export type None = Record<string, never>;

/** OpenDraftParams gives one of File, Example, Map, Ground and Run. */
export type OpenDraftParams = {
  /** File is a scenario in the served folder. If it has a draft with unsaved edits, that is the answer. */
  file?: string;
  example?: string;
  /** Map is a map file in the served folder, and Ground is town or open. Either starts a new scenario. */
  map?: string;
  ground?: string;
  /** Patrol puts that of picket new on a Map or a town. Without it there are no units. */
  patrol?: boolean;
  /** Elevation names SRTM tiles in the served folder, for a Map. */
  elevation?: string[];
  /** Run is a live run or a recording whose moment at Step, by default its latest, becomes the scenario. */
  run?: string;
  step?: number;
};

/** Opening is a door, a doorway, stairs or a window. */
export type Opening = {
  /** Index is among the whole building's openings. */
  index: number;
  kind: string;
  /** At is its middle, and Through the unit vector across it. */
  at: Vec;
  through: Vec;
  width: number;
  /** State is how a door stands at the start: shut, open or locked. */
  state?: string;
};

/** OrderParams gives a unit a mission. */
export type OrderParams = {
  run: string;
  unit: string;
  mission: string | object;
};

/** Parent is what a branch came from. */
export type Parent = {
  /** Run is its id at the time. It is empty in a branch that was opened from its recording. */
  run: string;
  recording: string;
  step: number;
};

export type Perception = {
  who: string;
  id: number;
  percept: MindPercept;
  contacts?: TraceContact[];
};

/** Percepts is what the people whom this client has taken perceive, and nothing else about the run. */
export type Percepts = {
  run: string;
  step: number;
  done: boolean;
  percepts: Perception[];
};

/** Person is one soldier. */
export type Person = {
  weapon?: string;
  name: string;
  unit: string;
  side: string;
};

/** PlayParams asks a live run to go on by itself. */
export type PlayParams = {
  run: string;
  /** Speed is a multiple of real time, or 0 for as fast as possible. The default is the last one, at first 1. */
  speed?: number;
};

/** Pose is a soldier's outward state. */
export type Pose = {
  who: string;
  at: Vec;
  floor: number;
  /** Facing is a unit vector. */
  facing: Vec;
  posture: string;
  health: string;
};

/** Poses has one item for each person in every array, and two in XY. */
export type Poses = {
  /** Who is an index of the roster. The number after the last soldier's is civilian/1, and so on. */
  who: Ints;
  xy: Floats;
  /** Floor is 0 out of doors, and otherwise 1 + 64 × the building's index + the index of its storey. */
  floor: Ints;
  /** Facing is clockwise from north, in 256ths of a turn. */
  facing: Bytes;
  /** Posture is 0 standing, 1 kneeling or 2 prone. */
  posture: Bytes;
  /** Health is 0 unhurt, or a sum of 1 cannot move well, 2 cannot fire, 4 dead and 8 surrendered. */
  health: Bytes;
};

/** QueryParams asks about a run as it stands, or about the end of a recording. */
export type QueryParams = {
  run: string;
  /** What is any of summary, roster, poses, places, town and scenario. */
  what?: string[];
};

export type RecordWhereabouts = {
  building: string;
  level: number;
  room: string;
};

/** ReleaseParams names people or units; by default, all whom this client has taken. */
export type ReleaseParams = {
  run: string;
  people?: string[];
};

/** Relief is heights on a grid. */
export type Relief = {
  south_west: Vec;
  spacing: Vec;
  cols: number;
  rows: number;
  /** Decimetres runs west to east, then south to north. */
  decimetres: Series;
};

/** ResetParams names a live run. */
export type ResetParams = {
  run: string;
  /** Seed is by default the same again. */
  seed?: number;
};

export type ReviewCompared = {
  outcome: ReviewOutcome | null;
  moments?: ReviewMoment[];
};

export type ReviewHead = {
  why?: string[];
  lately?: string[];
  options?: ExplainOptions[];
  unknown?: ReviewStranger[];
  mode: string;
  who: string;
  unit: string;
  side: string;
  seconds: number;
  local_time?: string;
  where: ExplainWhere;
  health: string;
  posture: string;
  death?: ExplainDeath;
  outside?: boolean;
  civilian?: ExplainCivilian;
  decision: ExplainDecision | null;
  body?: ExplainBody;
  history?: ExplainHistory;
  events: ExplainEvent[] | null;
  why_not?: ExplainWhyNot;
};

export type ReviewKnower = {
  who: number;
  name: string;
  learned?: ReviewLearned[];
  hit?: number;
};

export type ReviewKnowledge = {
  of: string;
  opened_fire?: number;
  people?: ReviewKnower[];
  from: number;
  to: number;
  unaware: number;
};

export type ReviewLearned = {
  step: number;
  source: string;
  of: string;
  at: Vec;
  true_at: Vec;
  from: Vec;
  error_metres: number;
};

export type ReviewMoment = {
  theme: string;
  rank: number;
  other: number;
  step: number;
  kind: string;
  text: string;
  who: number;
  at?: Vec;
};

export type ReviewOutcome = {
  name: string;
  step: number;
  digest?: string;
  sides?: ReviewSideOutcome[];
  units?: ReviewUnitOutcome[];
  town?: ReviewTownOutcome;
  commands?: ReviewTold[];
};

export type ReviewPage = {
  events?: ReviewTold[];
  offset: number;
  total: number;
};

export type ReviewSideOutcome = {
  name: string;
  falls?: number[];
  members: number;
  unhurt: number;
  wounded: number;
  dead: number;
  surrendered: number;
  shots: number;
  fratricide: number;
};

export type ReviewStranger = {
  who: number;
  name: string;
  at: Vec;
  metres: number;
};

export type ReviewTimeline = {
  from: number;
  to: number;
  moments?: ReviewMoment[];
  found: number;
  fire?: number[];
};

export type ReviewTold = {
  step: number;
  kind: string;
  text: string;
  who: number;
  at?: Vec;
};

export type ReviewTownOutcome = {
  count: number;
  wounded: number;
  dead: number;
  tips: number;
  attitudes?: TraceTerm[];
};

export type ReviewUnitOutcome = {
  name: string;
  side: string;
  mission?: string;
  status: string;
  ended?: number;
  members: number;
  unhurt: number;
  wounded: number;
  dead: number;
  surrendered: number;
  shots: number;
  fratricide: number;
};

/** Room is a room, a hallway or a stairwell. */
export type Room = {
  /** Index is among the whole building's rooms, as in a percept. */
  index: number;
  name: string;
  kind: string;
  outline: Vec[];
  middle: Vec;
};

/** Roster is who takes part. */
export type Roster = {
  /** People are the soldiers. Everything else refers to each by his index here. */
  people: Person[];
  units: Unit[];
  sides: string[];
  /** Stances[a][b] is how side a regards side b: friendly, neutral or hostile. */
  stances: string[][];
  civilians: number;
};

/** RunInfo is how a run stands. */
export type RunInfo = {
  /** Run is its id, and Kind is live or recording. */
  run: string;
  kind: string;
  /** Epoch rises when it is reset. */
  epoch: number;
  name: string;
  /** Source is the file or example that it was loaded from. */
  source: string;
  seed: number;
  /** Start is the local time on the map at step 0, as 2027-06-14T07:30:00. */
  start: string;
  /** Step is how far it has got, in tenths of a second, and Steps how far it can go. */
  step: number;
  steps: number;
  done: boolean;
  playing: boolean;
  /** Speed is the multiple of real time that was asked for; 0 is as fast as possible. */
  speed: number;
  /** Recording is its file in the served folder. CatchingUp is set while that of a new branch is behind the run. */
  recording?: string;
  catching_up?: boolean;
  parent?: Parent;
  /** Taken names the people whom clients have taken over. */
  taken?: string[];
  /** Error is what stopped it. */
  error?: string;
};

/** RunParams names a run. */
export type RunParams = {
  run: string;
};

/** SaveDraftParams says where a draft goes. */
export type SaveDraftParams = {
  draft: string;
  /** File is in the served folder. By default it is the draft's own. */
  file?: string;
  /** Replace allows writing over another file, or over one that has changed on disk. */
  replace?: boolean;
};

/** Series is base64 of gzip of little-endian signed 32-bit differences. Their running sum gives the values. */
export type Series = string;

export type SideStanding = {
  attitude: number;
  resources: number;
  information: number;
};

export type Spot = {
  floor?: number;
  x: number;
  y: number;
};

/** StepParams asks a live run to advance. */
export type StepParams = {
  run: string;
  /** Steps are tenths of a second. The default is 1. */
  steps?: number;
};

/** Storey is one floor of a building. */
export type Storey = {
  /** Floor is as in Poses, and Level is 0 for the ground floor. */
  floor: number;
  level: number;
  /** Walls is x and y of one end and then of the other, for each wall. */
  walls: Floats;
  rooms: Room[];
  openings: Opening[];
};

/** SubscribeParams replaces this client's subscription to a live run. With no topics, it ends it. */
export type SubscribeParams = {
  run: string;
  /** Topics are any of events, frames and percepts. */
  topics: string[];
  /** Every is the number of steps between frames and between percepts. The default is 1. */
  every?: number;
  /** Kinds, if given, are the only kinds of event to send. */
  kinds?: string[];
};

export type Summary = {
  name: string;
  mode: string;
  seed: number;
  digest: string;
  sim_seconds: number;
  load_seconds: number;
  cpu_seconds: number;
  soldier_steps: number;
  stuck: number;
  units: Record<string, UnitSummary> | null;
  civilians: Civilians;
};

/** TakeParams names people, such as alpha/3, or units. */
export type TakeParams = {
  run: string;
  people: string[];
  /** Force takes them from another client, such as the same browser tab before it was reloaded. */
  force?: boolean;
};

/** TimelineParams asks for the key moments of a run, or of a stretch of it. */
export type TimelineParams = {
  run: string;
  from?: number;
  to?: number;
  limit?: number;
};

export type TraceContact = {
  who: number;
  relation: string;
  at: Vec;
  floor: number;
  health: string;
  source: string;
  step: number;
  missing?: boolean;
};

export type TraceEvent = {
  step: number;
  kind: string;
  who: number;
  other: number;
  at: Vec;
  to?: Vec;
  detail?: string;
  to_floor?: number;
};

export type TraceOption = {
  name: string;
  value: number;
  chance: number;
  failed?: string;
};

export type TracePerson = {
  name: string;
  unit: string;
  side: string;
};

export type TracePoint = {
  fire_superiority: number;
  manoeuvre_risk: number;
};

export type TraceResource = {
  name: string;
  impaired: number;
  used: number;
};

export type TraceTerm = {
  name: string;
  value: number;
};

export type TraceWeighed = {
  course: string;
  rejected?: string;
  terms?: TraceTerm[];
};

/** Unit is one of a scenario's units. */
export type Unit = {
  name: string;
  side: string;
  /** Elements are its chain of command. The first is the whole unit, and each is followed by those within it. */
  elements: Element[];
};

export type UnitSummary = {
  side: string;
  members: number;
  unhurt: number;
  wounded: number;
  dead: number;
  surrendered: number;
  casualties: number;
  fratricide: number;
  shots: number;
  civilians_hit: number;
  rests: number;
  rest_seconds: number;
  peak_core: number;
  water_litres: number;
  readiness: number;
  mission: string;
  mission_seconds: number;
};

/** Update is sent to a subscriber after a step that has something for him, and after the last. */
export type Update = {
  run: string;
  step: number;
  done: boolean;
  /** Error is what has stopped the run. */
  error?: string;
  /** Dropped counts all the updates so far that this connection was too slow for. */
  dropped: number;
  events?: Event[];
  frame?: Poses;
  taken?: Percepts;
};

export type Vec = {
  x: number;
  y: number;
};

/** View is what is to be drawn at one step. A layer that is empty or was not asked for is left out. */
export type View = {
  /** Step is the one shown, and Info says how far the run has got. */
  step: number;
  info: RunInfo;
  /** Soldiers holds all of them, visible or not, in the order of the roster; with As, only those named. */
  soldiers?: Poses;
  /** Outsiders are the entities of other simulators, in the layer soldiers. Strangers says who each is, in the same order. */
  outsiders?: Poses;
  strangers?: TracePerson[];
  /** Contacts is, with As, what they believe about others. */
  contacts?: Belief[];
  /** Events are the visible ones of the last three seconds, oldest first, up to 200. */
  events?: Event[];
  smoke?: Cloud[];
  missions?: Mission[];
  /** Doors are the visible ones that have been opened, shut or breached since the start. */
  doors?: DoorChange[];
  /** Civilians holds the visible ones, if they make at most 4,000 dots, and otherwise Density does. Bystanders, who are not in either, are the visible civilians who are hurt, or taking cover. */
  civilians?: Dots;
  density?: Density;
  bystanders?: Poses;
  districts?: DistrictView[];
  hazards?: Hazard[];
};

/** ViewParams asks for one picture's worth of a run. */
export type ViewParams = {
  run: string;
  /** Step is by default a live run's present step, or a recording's last. */
  step?: number;
  /** Bounds is what is visible; by default, the whole map. */
  bounds?: Bounds;
  /** Layers are any of soldiers, events, smoke, missions, doors, civilians, density (civilians, never as dots), districts and hazards. The default is all but density and districts. */
  layers?: string[];
  /** As names people or units. The view then holds only them, and what they perceive or believe. */
  as?: string[];
};

/** WhoKnew is what was known of one soldier or unit. */
export type WhoKnew = {
  /** Known names the units of which some enemy knew. Knowledge is absent if there is none, and none was asked for. */
  known: string[];
  knowledge?: ReviewKnowledge;
};

/** WhoKnewParams names a soldier or a unit. The default is the unit that its enemies first knew of. */
export type WhoKnewParams = {
  run: string;
  of?: string;
};
