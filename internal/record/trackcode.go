package record

import (
	"encoding/binary"
	"math"

	"picket/geo"
	"picket/trace"
)

// The precision of tracks: positions in centimetres, and the east and north
// parts of a facing in thousandths.
const (
	perMetre  = 100
	perFacing = 1000
)

// A pose is stored as a byte of these flags and then the parts that they name.
const (
	strideChanged = 1 << iota
	facingChanged
	stateChanged
)

// pair is a vector in whole units.
type pair struct{ x, y int64 }

func round(v geo.Vec, units float64) pair {
	return pair{int64(math.RoundToEven(v.X * units)), int64(math.RoundToEven(v.Y * units))}
}

func (p pair) over(units float64) geo.Vec {
	return geo.Vec{X: float64(p.x) / units, Y: float64(p.y) / units}
}

func (p pair) plus(q pair) pair  { return pair{p.x + q.x, p.y + q.y} }
func (p pair) minus(q pair) pair { return pair{p.x - q.x, p.y - q.y} }

func (p pair) appendTo(data []byte) []byte {
	return binary.AppendVarint(binary.AppendVarint(data, p.x), p.y)
}

// trackState is what writer and reader both know of a person's last step. It
// is zero at the start of each chunk, so a chunk can be read by itself.
type trackState struct {
	at, stride, facing pair
	floor              int32
	posture            trace.Posture
	health             trace.Health
}

// appendPoses codes one step. Someone who stands still or keeps his stride costs one zero byte.
func appendPoses(data []byte, states []trackState, poses []trace.Pose, first bool) []byte {
	for i := range poses {
		p, s := &poses[i], &states[i]
		flags := len(data)
		data = append(data, 0)
		at := round(p.At, perMetre)
		if stride := at.minus(s.at); stride != s.stride {
			data[flags] |= strideChanged
			data = stride.minus(s.stride).appendTo(data)
			if !first {
				s.stride = stride
			}
		}
		s.at = at
		if facing := round(p.Facing, perFacing); facing != s.facing {
			data[flags] |= facingChanged
			data = facing.minus(s.facing).appendTo(data)
			s.facing = facing
		}
		if p.Floor != s.floor || p.Posture != s.posture || p.Health != s.health {
			data[flags] |= stateChanged
			for _, n := range [...]int64{int64(p.Floor), int64(p.Posture), int64(p.Health)} {
				data = binary.AppendVarint(data, n)
			}
			s.floor, s.posture, s.health = p.Floor, p.Posture, p.Health
		}
	}
	return data
}

// readPoses advances states by one step.
func readPoses(c *coder, states []trackState, first bool) {
	for i := range states {
		s, flags := &states[i], c.take(1)
		if flags == nil {
			return
		}
		if flags[0]&strideChanged != 0 {
			s.stride = s.stride.plus(pair{c.nextInt(), c.nextInt()})
		}
		s.at = s.at.plus(s.stride)
		if first {
			s.stride = pair{}
		}
		if flags[0]&facingChanged != 0 {
			s.facing = s.facing.plus(pair{c.nextInt(), c.nextInt()})
		}
		if flags[0]&stateChanged != 0 {
			integer(c, &s.floor)
			integer(c, &s.posture)
			integer(c, &s.health)
		}
	}
}

func (s *trackState) pose() trace.Pose {
	return trace.Pose{At: s.at.over(perMetre), Floor: s.floor, Facing: s.facing.over(perFacing).Unit(), Posture: s.posture, Health: s.health}
}
