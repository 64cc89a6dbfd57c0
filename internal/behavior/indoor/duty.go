package indoor

import (
	"slices"

	"picket/geo"
	"picket/mind"
	"picket/mind/goal"
)

// Duty is his own share of the mission. Its Task is Defend, Sentry, Roam or Clear, or Withdraw to get out of the building.
type Duty struct {
	Task mind.Task
	// Room is where he is to be, or to roam to next. If it is nowhere, any will do.
	Room int32
	// Scout is how many rooms he is to look into first, when he must pick one without a map.
	Scout int
	mind.Indoors
}

var forPlanning = mind.For("defence plan")

// takeMission works out his duty. A leader passes the mission on.
func (f *Fighter) takeMission() {
	mission := &f.Mission
	if f.Leads() && !f.Commander() && (mission.Serial > 0 || !f.Independent()) && f.Order.Mission.Serial != mission.Serial {
		f.announceMission()
	}
	f.Serial, f.Stack.Depth, f.Entry, f.Calls.Recalled = mission.Serial, 0, Entry{Opening: none, Last: none, Heard: f.now()}, 0
	f.Status = mission.Status
	switch task := mission.Pursued(); {
	case task == mind.Hold || task == mind.Reserve && f.Commander():
		f.holdHere()
	case mission.Indoors == nil || mission.Indoors.Building != f.Building:
		f.Duty = Duty{Task: mind.Withdraw, Room: mind.Outside}
	case task == mind.Clear:
		f.Duty = Duty{Task: mind.Clear, Room: nowhere, Indoors: *mission.Indoors}
		for i := range f.Map.Rooms {
			f.Map.Rooms[i].Cleared = 0
		}
	default:
		f.Duty = f.dutyOf(f.ID - f.Unit.First)
	}
	f.Scene.Predicted = nowhere - 1
}

func (f *Fighter) announceMission() {
	f.Give(mind.Order{To: f.Percept.At, From: f.Percept.At, Facing: f.Percept.Facing})
}

func (f *Fighter) holdHere() {
	f.Duty = Duty{Task: mind.Defend, Room: nowhere, Indoors: f.Duty.Indoors}
}

// standDown follows the end of his mission: he stays in a building that has been taken, and gets out of one that has been given up.
func (f *Fighter) standDown() {
	if f.Status = f.Mission.Status; f.Status == mind.Failed && !f.is(mind.Fanatic) {
		f.Duty = Duty{Task: mind.Withdraw, Room: mind.Outside}
	} else if f.Status == mind.Done {
		f.holdHere()
	}
}

// endMission closes his mission. If he leads, he tells the others.
func (f *Fighter) endMission(status mind.Status) {
	if f.Mission.Status == mind.Active {
		if f.Mission.Status = status; f.Leads() {
			f.announceMission()
		}
	}
}

// dutyOf returns a member's part in a defence. All work it out alike, since it is the plan that they agreed:
// they hold rooms in pairs, and in a building that they know, the last of three or more keeps watch.
func (f *Fighter) dutyOf(place int32) Duty {
	mission, members := &f.Mission, int32(len(f.Unit.Members))
	duty := Duty{Task: mission.Task, Room: nowhere, Indoors: *mission.Indoors}
	roles := f.Unit.Roles
	if i := slices.IndexFunc(roles, func(r mind.Role) bool { return r.Place == place }); i >= 0 && (mission.Serial == 0 || !f.Independent()) && roles[i].Indoors.Building == f.Building {
		role := &roles[i]
		duty.Task, duty.Rooms = role.Task, role.Indoors.Rooms
		if len(role.Indoors.Fallbacks) > 0 {
			duty.Fallbacks = role.Indoors.Fallbacks
		}
		if role.Indoors.Threat != (geo.Vec{}) {
			duty.Threat = role.Indoors.Threat
		}
	} else if duty.Task == mind.Defend && len(duty.Rooms) == 0 && len(roles) == 0 && members > 2 && place == members-1 && f.Unit.KnowsMap {
		duty.Task = mind.Sentry
	}
	switch pair := place / 2; {
	case len(duty.Rooms) > 0:
		duty.Room = duty.Rooms[int(pair)%len(duty.Rooms)]
	case !f.Unit.KnowsMap:
		duty.Scout = 2 + int(pair)
	case duty.Task == mind.Sentry:
		duty.Room = f.agreeOn(place, func(room *mind.Room) float64 { return f.outlook(room, duty.Threat) })
	default:
		duty.Room = f.agreeOn(pair, f.defensible)
	}
	return duty
}

// agreeOn draws a room by its merit, with the dice of the whole unit.
func (f *Fighter) agreeOn(occasion int32, merit func(*mind.Room) float64) int32 {
	shares := make([]float32, len(f.house.Rooms))
	for i := range shares {
		const least = 1e-6
		shares[i] = float32(least + merit(&f.house.Rooms[i]))
	}
	return int32(goal.Draw(shares, f.Unit.Dice.Choice(forPlanning, occasion)))
}

// defensible prefers rooms with places to fight from and a second way out.
func (f *Fighter) defensible(room *mind.Room) float64 {
	exits := 0
	for _, opening := range room.Openings {
		if o := &f.house.Openings[opening]; o.Passable && o.Kind != mind.Window {
			exits++
		}
	}
	if len(room.Posts) < 3 || room.Kind == mind.Stairwell {
		return 0
	}
	// Everyone who wants a floor must come along its hallway, and upstairs he must come by the stairs.
	if room.Kind == mind.Hallway && f.house.Storeys[mind.StoreyOf(room.Middle.Floor)].Level != 0 {
		return 12
	}
	return float64(min(exits, 2) * min(exits, 2))
}

// outlook prefers a room that is high up, with a window toward the threat.
func (f *Fighter) outlook(room *mind.Room, threat geo.Vec) (merit float64) {
	for _, post := range room.Posts {
		if post.Kind == mind.AtWindow && (threat == geo.Vec{} || f.house.Openings[post.Opening].Through.Dot(threat) > 0.6) {
			height := float64(1 + min(mind.StoreyOf(room.Middle.Floor), 2))
			merit = height * height
		}
	}
	return merit
}

func (f *Fighter) onDuty() bool {
	return f.Duty.Room == f.Scene.Room || f.Duty.Room == nowhere && (f.inside() && !f.scouting() || f.Duty.Task == mind.Withdraw)
}

func (f *Fighter) scouting() bool {
	known := 0
	for i := 0; i < len(f.Map.Rooms) && known < f.Duty.Scout; i++ {
		if f.Map.Rooms[i].Known {
			known++
		}
	}
	return known < f.Duty.Scout
}

func (f *Fighter) goOnDuty() {
	// The way to his room is packed with others, so he holds the one that he has got to.
	if f.Journey.Stalls > 1 && f.inside() {
		f.holdHere()
		return
	}
	if f.Duty.Room == nowhere && f.inside() {
		if !f.explore(f.pace(), f.wary) {
			f.Duty.Scout = 0
		}
		return
	}
	if f.Duty.Room == nowhere {
		// He is outside, and any room will do.
		if opening, _ := f.frontier(keepIn, func(_, _, _ int32) float64 { return 0 }); opening != none {
			f.pass(opening, f.pace())
		}
		return
	}
	f.reach(f.Duty.Room, f.pace(), f.wary)
}

var forRoaming = mind.For("roam")

// roamOn picks the next room of his round: of those that he knows, the one longest unvisited, with some whim. While there are rooms that he does not know, he explores.
func (f *Fighter) roamOn() {
	const whim = 600
	f.Duty.Room = nowhere
	longest := -1e9
	for i, note := range f.Map.Rooms {
		room := int32(i)
		listed := slices.Contains(f.Duty.Rooms, room)
		due := float64(f.now()-note.Visited) + float64(whim*f.Dice.Uniform(forRoaming+mind.Purpose(i), f.now()))
		if (listed || len(f.Duty.Rooms) == 0 && note.Known) && room != f.Scene.Room && due > longest {
			f.Duty.Room, longest = room, due
		}
	}
	f.Fight.Until = 0
}

func (f *Fighter) roam() {
	const pause = 3.0
	switch {
	case f.inside() && f.now()-f.Scene.Entered < mind.Second:
		f.lookRound()
	case len(f.Duty.Rooms) == 0 && f.explore(f.WalkSpeed, keepIn):
	case !f.onDuty():
		f.goOnDuty()
	case !f.walkTo(f.room().Middle, 1, f.WalkSpeed) && !f.stalled() && f.Fight.Until == 0:
	case f.Fight.Until == 0:
		f.Fight.Until = f.spell(pause)
	case f.now() > f.Fight.Until:
		f.roamOn()
	default:
		f.lookRound()
	}
}

// lookRound turns him a third of the way at each review.
func (f *Fighter) lookRound() {
	f.Plan.Look = geo.Heading(float64(120 * (f.now() / (mind.ReviewEvery / 2) % 3)))
	f.Intent.ThinkBy(f.now() + mind.ReviewEvery/2)
}
