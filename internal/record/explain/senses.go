package explain

import (
	"fmt"
	"math"
	"slices"

	"picket/mind"
)

var placeWords = [mind.Destinations]string{
	mind.Here: "the place where he is", mind.Home: "home", mind.Work: "his workplace", mind.Eatery: "his eatery",
	mind.Side: "the post of the side that he favours", mind.Crowd: "the gathering place",
}

// meaning says what the value of a sense stands for.
func meaning(s mind.Sense, value float64, actions []Action) string {
	place := placeWords[s.Of]
	if s.Kind >= mind.Risk && slices.ContainsFunc(actions, func(a Action) bool { return !a.Open && a.Destination == s.Of.String() }) {
		return "not in use: he knows no such place"
	}
	switch s.Kind {
	case mind.Hour:
		minutes := int(math.Round(60 * value))
		return fmt.Sprintf("the local time is %02d:%02d", minutes/60%24, minutes%60)
	case mind.Commute:
		return "between home and work he walks " + hours(value)
	case mind.News:
		return "how fresh his word of the enemies of the side that he favours is"
	case mind.Favour:
		return "his attitude to the side that he favours"
	case mind.Passion:
		return "how far his attitude to some side has lately moved"
	case mind.Risk:
		if s.Of == mind.Here {
			return "how risky he believes it to be where he is"
		}
		return fmt.Sprintf("how risky he believes %s and the way there to be", place)
	case mind.Travel:
		return fmt.Sprintf("%s is %s away", place, hours(value))
	case mind.Opens:
		if value <= 0 {
			return place + " is open"
		}
		return fmt.Sprintf("%s opens in %s", place, hours(value))
	case mind.Closes:
		return fmt.Sprintf("%s closes in %s", place, hours(value))
	}
	return ""
}

func hours(h float64) string {
	minutes := int(math.Round(60 * h))
	if minutes < 60 {
		return fmt.Sprintf("%d min", minutes)
	}
	return fmt.Sprintf("%d h %02d min", minutes/60, minutes%60)
}
