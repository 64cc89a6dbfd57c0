package landuse

// Hours are local hours of the day. Close may exceed 24; 0 to 24 is always, and 0 to 0 never.
type Hours struct{ Open, Close float32 }

var (
	always = Hours{0, 24}
	shifts = [...]Hours{{6, 14}, {14, 22}, {22, 30}}
)

// hoursOf takes the stated opening hours, or else those of the kind or use, moved by up to an hour.
func hoursOf(id, use, kind, stated string) (working, serving Hours) {
	const longestDay, shiftLength = 11, 8
	t := trades[use]
	if t.hours == (Hours{}) {
		return working, serving
	}
	hours, known := parseHours(stated)
	if !known {
		if hours, known = kindHours[kind]; !known {
			hours = t.hours
		}
		hours = hours.later(float32(lot(id, "opens", 13)+lot(id, "opens too", 13)-12) / 12)
		hours.Close += float32(float32(lot(id, "closes", 13)-6) / 12)
	}
	working = hours
	switch draw := lot(id, "shift", 100); {
	case hours == always:
		working = shifts[draw%len(shifts)]
	case stated == "" && 2*draw < 5*t.shifts:
		working = shifts[draw/t.shifts].later(float32(lot(id, "starts", 7)-3) / 6)
	case hours.Close-hours.Open > longestDay: // its people work one end of the day
		working = [...]Hours{{hours.Open, hours.Open + shiftLength}, {hours.Close - shiftLength, hours.Close}}[draw%2]
		if working.Open >= 24 {
			working = working.later(-24)
		}
	}
	return working, hours
}

func (h Hours) later(by float32) Hours { return Hours{h.Open + by, h.Close + by} }
