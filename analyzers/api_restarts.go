package analyzers

import (
	"regexp"
	"slices"
	"time"

	"inquest/internal/facts"
)

// A restart of the apiserver takes its controllers with it: they lose their
// leases, or give up waiting for it, exit, and are started again. Someone who
// has just edited a flag and then collects has not broken three components.

const (
	// restartReach is how far from an apiserver's start a controller's exit still belongs to it.
	restartReach = time.Minute
	// restartGrace is how long after that start its controllers may take to be back.
	restartGrace = 3 * time.Minute
)

var lostLease = regexp.MustCompile(`(?i)leader ?election lost|failed to renew lease`)

// justRestarted is true when a node's apiserver has only just started, at about the given time.
func justRestarted(v *facts.View, node string, at time.Time) bool {
	return slices.ContainsFunc(v.All(facts.APIServer), func(c facts.Component) bool {
		return (c.Node == node || node == "") && !c.StartedAt.IsZero() &&
			at.Sub(c.StartedAt).Abs() < restartReach && v.NowOn(c.Node).Sub(c.StartedAt) < restartGrace
	})
}

// followsRestart is true for a controller that is only catching up with its apiserver.
func (o ControlPlaneOutage) followsRestart(v *facts.View, complaint *facts.Log) bool {
	switch {
	case o.Name == facts.APIServer || o.Name == facts.EtcdServer || o.OOMKilled:
		return false
	case o.Process.State == facts.Running:
		return justRestarted(v, o.Node, o.Process.StartedAt)
	}
	return !o.Looping && o.LostLease && justRestarted(v, o.Node, complaint.LastError.At)
}
