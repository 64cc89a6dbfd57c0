package town

// fetch reads what some residents' choices are about to need. A city is far larger than the processor's
// caches, and one choice after another would wait for each of these in turn. Here the waits overlap.
func (t *Town) fetch(due []int32) {
	sum, sites := 0.0, t.land.Sites
	for _, who := range due {
		r, numbers := &t.Residents[who], t.numbersOf(who)
		sum += float64(len(r.Beliefs)+int(r.Home)+int(r.Status)) + float64(numbers[0]+numbers[len(numbers)-1])
	}
	for _, who := range due {
		if r := &t.Residents[who]; r.Due == t.Now {
			for _, site := range [...]int32{r.Home, r.Work, max(r.Site, 0)} {
				sum += sites[site].At.X + float64(sites[site].Door)
			}
		}
	}
	t.fetched = sum
}
