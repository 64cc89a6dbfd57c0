package goal

import "testing"

func TestANegativeDrawPicksTheLikeliest(t *testing.T) {
	shares := []float32{0, 1, 3, 3, 1}
	if drawn := Draw(shares, -1); drawn != 2 || shares[2] != 0.375 {
		t.Errorf("drew %d from %v", drawn, shares)
	}
}
