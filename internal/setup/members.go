package setup

import (
	"math"

	"picket/mind"
	"picket/scenario"
)

// StandardWeapons returns the M4, M249, M240, AK47 and PKM.
func StandardWeapons() []mind.Weapon { return weapons(scenario.StandardWeapons()) }

func weapons(armoury []scenario.Weapon) []mind.Weapon {
	all := make([]mind.Weapon, len(armoury))
	for i, w := range armoury {
		all[i] = mind.Weapon{
			Name: w.Name, MuzzleVelocity: w.MuzzleVelocity, Bullet: w.Bullet, Retardation: w.Retardation, Range: w.Range,
			Sustained: w.Sustained, Rapid: w.Rapid, Burst: w.Burst, Rounds: w.Rounds, Magazine: w.Magazine, Spread: w.Spread,
			NonLethal: !w.Lethal,
		}
	}
	return all
}

// musters lets units that are alike share one chart and one list of members.
type musters map[establishment]muster

// establishment is all that decides a unit's chart and members.
type establishment struct {
	roster     scenario.Roster
	ammunition float64
}

type muster struct {
	chart   mind.Chart
	members []mind.Member
}

func (known musters) of(u *scenario.Unit, weapons []mind.Weapon) (mind.Chart, []mind.Member) {
	key := establishment{u.Roster, u.Ammunition}
	if m, met := known[key]; met {
		return m.chart, m.members
	}
	chart, people := u.Roster.Muster()
	members := make([]mind.Member, len(people))
	for i, p := range people {
		rounds := math.Round(u.Ammunition * float64(weapons[p.Weapon].Rounds))
		members[i] = mind.Member{Skill: p.SkillRank(), Morale: p.MoraleRank(), Weapon: p.Weapon, Rounds: int(rounds)}
	}
	known[key] = muster{chart, members}
	return chart, members
}
