package experiment

import "testing"

// BenchmarkRun shows what one run of five minutes costs, and how much of that is garbage.
func BenchmarkRun(b *testing.B) {
	stage, err := Prepare("skill", "duration=5m")
	if err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for replication := 1; b.Loop(); replication++ {
		if row, _ := stage.Run(b.Context(), Run{3, replication}); row.Error != "" {
			b.Fatal(row.Error)
		}
	}
}
