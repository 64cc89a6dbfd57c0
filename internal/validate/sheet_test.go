package validate

import "testing"

func TestTheBodysEquationsGiveTheirWorkedFigures(t *testing.T) {
	for _, claim := range sheet() {
		report := t.Logf
		if !claim.Pass {
			report = t.Errorf
		}
		report("%s: expected %s, got %s", claim.Claim, claim.Expected, claim.Got)
	}
	if agree("", figure{1, 1, 2}, figure{1.02, 1, 2}).Pass {
		t.Error("figures two units apart are said to agree")
	}
}
