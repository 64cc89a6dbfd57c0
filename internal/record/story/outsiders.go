package story

import "picket/trace"

// Outsider returns an entity of another simulator, or nil for anyone else.
func (c *Cast) Outsider(who int32) *trace.Person {
	if i := int(who - trace.FirstOutsider); i >= 0 && i < len(c.Outsiders) {
		return &c.Outsiders[i]
	}
	return nil
}

// noteOutsider takes in an event that an outsider did or was the subject of, and reports whether that is all there is to tell.
func (s *Story) noteOutsider(e trace.Event) bool {
	own, other := s.cast.Outsider(e.Who), s.cast.Outsider(e.Other)
	switch {
	case own == nil && other != nil && e.Kind == trace.Report && s.cast.Has(e.Who) && other.Side != s.cast.UnitOf[e.Who].Side:
		s.addOnce(e, first{s.cast.UnitOf[e.Who], firstReport, ""})
	case own == nil:
		return false
	case e.Kind == trace.Shot || e.Kind == trace.Impact || e.Kind == trace.Blast:
		s.addOnce(e, first{nil, firstShot, own.Side})
	case e.Kind == trace.Hit && e.Detail == trace.Dead.String():
		s.add(e, death)
	case e.Kind == trace.Hit:
		s.add(e, wound)
	}
	return true
}

// outsiderSentence tells a moment that noteOutsider took, and returns "" for any other.
func (s *Story) outsiderSentence(m Moment) string {
	switch own := s.cast.Outsider(m.Who); {
	case m.topic == firstReport && s.cast.Outsider(m.Other) != nil:
		return s.cast.Name(m.Who) + " reports contact with " + s.cast.Name(m.Other)
	case m.topic == firstSighting && s.cast.Outsider(m.Other) != nil:
		return s.cast.Name(m.Who) + " sights " + s.cast.Name(m.Other)
	case own == nil:
		return ""
	case m.topic == firstShot:
		return s.cast.Name(m.Who) + " opens fire"
	}
	return casualty(m.Event, s.cast.Name(m.Who), s.cast.Name(m.Other))
}
