package experiment

import (
	"fmt"
	"strconv"
	"strings"

	"picket/internal/record"
)

// Shard is one of Of equal parts of a study, numbered from 1. The zero Shard is the whole.
type Shard struct{ Number, Of int }

// ParseShard reads "2/8". 0/8 is the same as 8/8, so an array job may count from 0 or from 1.
func ParseShard(text string) (Shard, error) {
	first, second, _ := strings.Cut(text, "/")
	number, err1 := strconv.Atoi(first)
	of, err2 := strconv.Atoi(second)
	if err1 != nil || err2 != nil || number < 0 || number > of || of < 1 || of > MaxShards {
		return Shard{}, record.BadInput("a shard is written I/N, such as 2/8, with I at most N and N at most %d, not %q", MaxShards, text)
	}
	return Shard{(number+of-1)%of + 1, of}, nil
}

func (h Shard) String() string { return fmt.Sprintf("%d/%d", h.Number, h.Of) }

// journal returns the name of the file that it writes.
func (h Shard) journal() string {
	if h.Of == 0 {
		return "all" + journalSuffix
	}
	return fmt.Sprintf(shardJournal, h.Number, h.Of)
}

const shardJournal = "shard-%d-of-%d" + journalSuffix

// owns deals the runs out in turn. A point that stops on its own results goes whole to one shard.
func (h Shard) owns(s *Study, run Run) bool {
	turn := run.Point - 1
	if s.Precision == nil {
		turn = turn*s.Replications + run.Replication - 1
	}
	return h.Of == 0 || turn%h.Of == h.Number-1
}

// Status is how far a study, or a shard of it, has come.
type Status struct {
	Done int `json:"runs"`
	// Total grows as points turn out to need more replications.
	Total  int `json:"planned"`
	Failed int `json:"failed"`
	// Wide counts the points that reached the most replications without the precision asked for.
	Wide int `json:"points_short_of_precision"`
}

// Complete reports whether no run is missing.
func (s Status) Complete() bool { return s.Done == s.Total }

func (l *ledger) status(shard Shard) Status {
	status := Status{Failed: l.failed}
	for i, p := range l.points {
		for replication := 1; replication <= p.wanted; replication++ {
			if run := (Run{i + 1, replication}); shard.owns(l.study, run) {
				if status.Total++; l.place(run) != 0 {
					status.Done++
				}
			}
		}
		if p.wide {
			status.Wide++
		}
	}
	return status
}

// unfinishedShards names those with missing runs, if the folder was written in shards.
func (l *ledger) unfinishedShards() (shards []string) {
	var of int
	for _, j := range l.journals {
		var found Shard
		if _, err := fmt.Sscanf(j.name(), shardJournal, &found.Number, &found.Of); err == nil && found.Of <= MaxShards {
			of = found.Of
		}
	}
	const mostNamed = 10
	for shard := (Shard{1, of}); shard.Number <= of; shard.Number++ {
		if l.status(shard).Complete() {
			continue
		}
		if len(shards) == mostNamed {
			return append(shards, "and more")
		}
		shards = append(shards, shard.String())
	}
	return shards
}
