package export

import (
	"strconv"

	"picket/internal/record"
)

// vitalsRow is one reading of a person's body. The stresses are in the order of trace.Strains.
type vitalsRow struct {
	Seconds       float64 `parquet:"seconds"`
	Person        string  `parquet:"person,dict"`
	Unit          string  `parquet:"unit,dict"`
	Side          string  `parquet:"side,dict"`
	Resting       bool    `parquet:"resting"`
	Core          float64 `parquet:"core"`
	Skin          float64 `parquet:"skin"`
	HeatContent   float64 `parquet:"heat_content"`
	Power         float64 `parquet:"power"`
	Speed         float64 `parquet:"speed"`
	Water         float64 `parquet:"water"`
	Heat          float64 `parquet:"stress_heat"`
	Dehydration   float64 `parquet:"stress_dehydration"`
	Shivering     float64 `parquet:"stress_shivering"`
	MuscleGlucose float64 `parquet:"stress_muscle_glucose"`
	BloodGlucose  float64 `parquet:"stress_blood_glucose"`
	Lactate       float64 `parquet:"stress_lactate"`
	Mode          string  `parquet:"mode,dict"`
}

func (r vitalsRow) cells() []string {
	cells := []string{decimal(&r.Seconds), Inert(r.Person), Inert(r.Unit), Inert(r.Side), strconv.FormatBool(r.Resting)}
	for _, x := range []float64{r.Core, r.Skin, r.HeatContent, r.Power, r.Speed, r.Water, r.Heat, r.Dehydration, r.Shivering, r.MuscleGlucose, r.BloodGlucose, r.Lactate} {
		cells = append(cells, decimal(&x))
	}
	return append(cells, r.Mode)
}

func (s *source) eachVitals(use func(vitalsRow) error) error {
	for round, err := range s.Rounds() {
		if err != nil {
			return err
		}
		for _, v := range round.Vitals {
			p, stress := s.Header().Person(v.Who), v.Stress
			if err := use(vitalsRow{
				record.Seconds(round.Step), p.Name, p.Unit, p.Side, v.Resting, v.Core, v.Skin, v.Heat, v.Power, v.Speed, v.Water,
				stress[0], stress[1], stress[2], stress[3], stress[4], stress[5], s.Header().Mode(),
			}); err != nil {
				return err
			}
		}
	}
	return nil
}
