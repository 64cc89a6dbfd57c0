// Package ooda is the decision loop of Morrissey (2017): from the cues of a
// fight, by way of fuzzy rules, to a course of action. It knows no terrain and gives no orders.
package ooda
