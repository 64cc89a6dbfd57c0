package scenario

// Weather is the weather throughout the run.
type Weather struct {
	Source     `json:"-"`
	Air        float64 `json:"air" range:"-60 60" doc:"Air temperature in degrees Celsius. The default is 15."`
	Humidity   float64 `json:"humidity" range:"0 100" doc:"Relative humidity in per cent. The default is 60."`
	Wind       float64 `json:"wind" range:"0 60" doc:"Wind speed in metres a second. The default is 2."`
	Cloud      float64 `json:"cloud" range:"0 1" doc:"The share of the sky that is clouded. The default is 0.5."`
	Visibility float64 `json:"visibility" range:"1 100000" doc:"The metres that one can see out of doors through fog, rain or dust. The default is no limit."`
}

// Heat is a place with a climate of its own.
type Heat struct {
	Source   `json:"-"`
	At       *Place   `json:"at" required:"true" doc:"The middle of an area out of doors, or a building, floor or room."`
	Radius   float64  `json:"radius" range:"0.1 100000" doc:"In metres, out of doors. The default is 20."`
	Air      float64  `json:"air" range:"-60 300" required:"true" doc:"Air temperature in degrees Celsius."`
	Radiant  *float64 `json:"radiant" range:"-60 600" doc:"Mean radiant temperature in degrees Celsius. The default is air."`
	Humidity *float64 `json:"humidity" range:"0 100" doc:"Relative humidity in per cent. The default is 20."`
	Wind     *float64 `json:"wind" range:"0 60" doc:"In metres a second. The default is the weather's out of doors, and 0.1 indoors."`
}
