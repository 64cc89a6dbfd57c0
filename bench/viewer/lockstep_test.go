package viewer

import "testing"

func BenchmarkLockstep(b *testing.B) {
	for _, wire := range []string{"TCP", "WebSocket"} {
		b.Run(wire, func(b *testing.B) {
			s, err := Serve(b.TempDir())
			if err != nil {
				b.Fatal(err)
			}
			defer func() { _ = s.Close() }()
			_, cpu, err := s.Lockstep(wire == "TCP", max(b.N, 1200))
			if err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(cpu*1e6, "cpu-µs/step")
		})
	}
}
