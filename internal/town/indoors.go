package town

// Indoors reports whether a resident without a body is inside a building.
func (t *Town) Indoors(who int32) bool {
	r := &t.Residents[who]
	return r.Status == staying && r.Site >= 0 && t.land.Sites[r.Site].Radius == 0
}
