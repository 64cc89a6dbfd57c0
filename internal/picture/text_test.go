package picture

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"picket/geo"
	"picket/internal/terrain/plan"
)

func TestLegible(t *testing.T) {
	for want, names := range map[string][]string{
		"Straße":       {"Straße"},
		"Ратуша":       {"Ратуша", "Town hall"},
		"Tokyo":        {"東京", "Tokyo"},
		"Hà Nôi":       {"Hà Nôi"},
		"Hue":          {"Huế"},
		"Central":      {"中環 Central"},
		"two lines":    {"two\nlines"},
		"the fallback": {"القاهرة 12", "", "\x00"},
	} {
		if got := legible("the fallback", names...); got != want {
			t.Errorf("legible(%q) = %q, want %q", names, got, want)
		}
	}
}

func TestShortenFitsTheWidth(t *testing.T) {
	c := newCanvas(10, 10, paper)
	got := c.shorten(strings.Repeat("wide ", 500), bodyText, 100)
	if width := c.widthOf(got, bodyText); width > 100 || width < 80 || !strings.HasSuffix(got, "…") {
		t.Errorf("got %q, %.0f pixels wide", got, width)
	}
}

func TestLabelsNeverOverlapOrLeaveTheView(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	v := newView(&plan.Plan{}, around(geo.Vec{}, 100), 400, 300)
	for range 200 {
		v.place(label{text: strings.Repeat("m", 1+random.IntN(9)), at: xy(400*random.Float64(), 300*random.Float64()), style: bodyText, gap: 5, reach: 36})
	}
	labels := slices.DeleteFunc(v.taken, func(b geo.Box) bool { return b.Size().Y < bodyText.size }) // the rest are leader lines
	if len(labels) < 30 {
		t.Fatalf("only %d labels found room", len(labels))
	}
	for i, box := range labels {
		if !v.area().Contains(box.Min) || !v.area().Contains(box.Max) {
			t.Errorf("%v leaves the view", box)
		}
		for _, other := range labels[:i] {
			if box.Overlaps(other) {
				t.Errorf("%v overlaps %v", box, other)
			}
		}
	}
}
