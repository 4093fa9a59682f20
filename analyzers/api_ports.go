package analyzers

import (
	"net/url"
	"strconv"
	"strings"

	"inquest/internal/bundle"
	"inquest/internal/facts"
)

// TakenPort is a port that a failing control-plane component needs and another process holds.
type TakenPort struct {
	Proof
	// Node is the node's name.
	Node string `json:"node"`
	// Process is the component that cannot start.
	Process facts.Component `json:"process"`
	// Holder is the socket that is in its way.
	Holder bundle.Listener `json:"holder"`
	// OnAgent is set when the node is an agent of K3s or RKE2, where the component does not belong.
	OnAgent bool `json:"onAgent"`
}

func takenPorts(v *facts.View) []TakenPort {
	var taken []TakenPort
	for _, outage := range controlPlaneOutages(v) {
		c, host := outage.Process, v.Host(outage.Node)
		if host == nil {
			continue
		}
		for _, holder := range host.Listeners {
			// The kernel keeps 15 bytes of a program's name.
			if holder.Program == "" || strings.HasPrefix(c.Name, holder.Program) || !wouldListenAt(c, holder) {
				continue
			}
			t := TakenPort{proof(c), c.Node, c, holder, strings.HasSuffix(c.Unit, "-agent")}
			t.add(host.Source.States("listener on %s: address=%s, port=%d, program=%s, pid=%d", c.Node, holder.Address, holder.Port, holder.Program, holder.PID))
			taken = append(taken, t)
		}
	}
	return taken
}

func wouldListenAt(c facts.Component, socket bundle.Listener) bool {
	clashes := func(address, port string) bool {
		return port == strconv.Itoa(socket.Port) && (sameListenHost(address, socket.Address) || sameListenHost(socket.Address, address))
	}
	if c.Name != facts.EtcdServer {
		return clashes(c.Flag("bind-address").Value, c.Flag("secure-port").Value)
	}
	for _, name := range []string{"listen-client-urls", "listen-peer-urls", "listen-metrics-urls"} {
		for _, text := range c.Flag(name).Values {
			if listen, err := url.Parse(text); err == nil && clashes(listen.Hostname(), listen.Port()) {
				return true
			}
		}
	}
	return false
}
