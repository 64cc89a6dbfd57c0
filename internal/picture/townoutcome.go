package picture

func (t *populace) listOutcome(p *panel) {
	wounded, dead := t.losses()
	p.fill(civilianInk, disc(p.at.Add(xy(6, 0)), 6))
	p.cell(20, "civilians", nameText, civilianInk)
	p.row(28+p.widthOf("civilians", nameText), "gave "+count(t.tips, "tip", "tips")+" to the sides", ink)
	p.row(20, tally(len(t.Residents), wounded, dead), faintInk)
	p.at.Y += 5
}
