package moment

import (
	"slices"
	"strconv"

	"go.yaml.in/yaml/v4"

	"picket/geo"
	"picket/internal/rewrite"
	"picket/internal/setup"
)

// faintest is the least risk worth writing.
const faintest = 0.005

// events writes the dangers that have not faded, the commands that wait for the
// next step, and the events still to come, with those from events lists.
func (w *writer) events() {
	list, now := rewrite.List(), w.world.Now
	add := func(key string, when *yaml.Node, h *setup.Happening) {
		if h.Incident == nil && w.left(h.Unit) == nil {
			w.lose("An order to %s, which has nobody left.", w.setup.Units[h.Unit].Name)
		} else if h.Incident != nil && w.idle(h.Incident) {
			w.lose("An incident that would change nothing.")
		} else {
			list.Content = append(list.Content, w.happening(rewrite.Mapping(key, when), h))
		}
	}
	if town := w.world.Civilians(); town != nil {
		for _, d := range town.Dangers {
			if level := d.Level(now); d.Dangerous() && level >= faintest {
				add("at", span(0), &setup.Happening{Incident: &setup.Incident{
					Kind: setup.Hazard, At: d.At, Radius: max(float64(d.Radius), 1), Risk: level, For: d.Began + d.For - now, By: int(d.Side),
				}})
			}
		}
	}
	for i := range w.world.Orders {
		add("at", span(0), &w.world.Orders[i])
	}
	for i := range w.setup.Events {
		switch event := &w.setup.Events[i]; {
		case w.world.Fired[i]:
		case event.When == nil:
			add("at", span(max(event.Step-now, 0)), &event.Happening)
		default:
			if when, ok := w.condition(event.When.String()); ok {
				add("when", rewrite.Word(when), &event.Happening)
			}
		}
	}
	rewrite.Put(rewrite.Put(w.root, "events", list), "event_list", nil)
}

func (w *writer) idle(in *setup.Incident) bool {
	return w.setup.Civilians == nil || in.Kind == setup.Change && !slices.ContainsFunc(in.Changes, func(amount float64) bool { return amount != 0 })
}

func (w *writer) happening(event *yaml.Node, h *setup.Happening) *yaml.Node {
	in := h.Incident
	if in == nil {
		return rewrite.Put(rewrite.Put(event, "order", rewrite.Word(w.setup.Units[h.Unit].Name)), "mission", w.mission(&h.Mission))
	}
	place := func(key string, at geo.Vec) { rewrite.Put(event, key, xy(at)) }
	exact := func(x float64) *yaml.Node { return rewrite.Word(strconv.FormatFloat(x, 'f', -1, 64)) }
	bounded := true
	switch in.Kind {
	case setup.Hazard:
		place("hazard", in.At)
	case setup.Repair:
		place("repair", in.At)
	case setup.Rumour:
		place("rumour", in.At)
		place("from", in.From)
		rewrite.Put(event, "told", exact(float64(in.Told)))
	case setup.Change:
		amounts := rewrite.Null()
		for i, amount := range in.Changes {
			if amount != 0 {
				rewrite.Put(amounts, w.setup.Civilians.Life.Variables[i], exact(amount))
			}
		}
		const widest = 100_000
		if rewrite.Put(event, "change", amounts); in.Radius <= widest {
			place("near", in.At)
		}
		bounded = in.Radius <= widest
	}
	if bounded {
		rewrite.Put(event, "radius", rewrite.Number(in.Radius))
	}
	if in.For > 0 {
		rewrite.Put(rewrite.Put(event, "risk", rewrite.Number(in.Risk)), "for", span(in.For))
	}
	if in.By >= 0 {
		rewrite.Put(event, "by", rewrite.Word(w.setup.Sides[in.By]))
	}
	if in.Cost > 0 {
		rewrite.Put(event, "cost", exact(in.Cost))
	}
	return event
}
