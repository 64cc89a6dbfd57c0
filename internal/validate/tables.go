package validate

func tables() []Claim { return nil }
