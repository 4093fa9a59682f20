package analyzers

import (
	"net/netip"
	"slices"
	"strings"

	"inquest/internal/bundle"
	"inquest/internal/facts"
)

// podBridge is the name that the bridge plugin and Flannel give the pods' bridge, unless they are told another.
const podBridge = "cni0"

// kubeletAddress finds a kubelet that does not listen where the apiserver calls it. Some distributions call it through a tunnel.
func (c *hostCheck) kubeletAddress() {
	node, flag := c.view.Node(c.kubelet.Node), c.kubelet.Flag("address")
	if node == nil || len(node.Addresses) == 0 || c.managed() || !flag.Set || c.kubelet.State != facts.Running {
		return
	}
	if !slices.ContainsFunc(node.Addresses, func(own string) bool { return sameListenHost(flag.Value, own) }) {
		c.report(HostFault{Kind: "kubelet-address", Path: flag.File, Found: []string{flag.Value}, Wanted: node.Addresses},
			flag.Cite(), node.Source.States("Node %s: addresses=%s", node.Name, strings.Join(node.Addresses, ",")))
	}
}

// podRoutes finds running pods that the node has no route to, or a wrong one. With a bridge, the right one comes and goes with the bridge.
func (c *hostCheck) podRoutes() {
	pods := runningPods(c.view, c.kubelet.Node)
	if !c.read("routes") || len(c.host.Routes) == 0 || len(pods) == 0 {
		return
	}
	report := func(fault HostFault, pods []*facts.Pod) {
		fault.Path, fault.Pods = c.host.CNIConfigs[0].Path, distinct(pluck(pods, (*facts.Pod).Ref)...)
		c.report(fault,
			c.states("routes=%s", strings.Join(pluck(c.host.Routes, describeRoute), ", ")),
			pods[0].Source.States("Pod %s: podIP=%s", pods[0].Ref(), pods[0].IP))
	}
	if !slices.ContainsFunc(pods, func(pod *facts.Pod) bool { return len(routesTo(&c.host, pod)) > 0 }) {
		report(HostFault{Kind: "no-pod-route"}, pods)
		return
	}
	misrouted := filter(pods, func(pod *facts.Pod) bool {
		return slices.IndexFunc(routesTo(&c.host, pod), func(r bundle.Route) bool { return r.Device == podBridge }) > 0
	})
	if len(misrouted) > 0 {
		taken := routesTo(&c.host, misrouted[0])[0]
		report(HostFault{Kind: "pod-route-hidden", Found: []string{taken.Destination, taken.Device}}, misrouted)
	}
}

func describeRoute(r bundle.Route) string { return r.Destination + " dev " + r.Device }

// runningPods are those with an IPv4 address of their own. After a reboot, the API still has the addresses of pods that no longer run.
func runningPods(v *facts.View, node string) (pods []*facts.Pod) {
	for _, container := range v.Containers {
		pod := v.Pod(container.Namespace + "/" + container.Pod)
		if container.Node != node || container.State != "running" || pod == nil || pod.HostNetwork {
			continue
		}
		if address, err := netip.ParseAddr(pod.IP); err == nil && address.Is4() {
			pods = append(pods, pod)
		}
	}
	return pods
}

// routesTo are the routes that hold a pod's address, in the order in which the kernel prefers them. The default route is left out.
func routesTo(host *facts.Host, pod *facts.Pod) []bundle.Route {
	address, _ := netip.ParseAddr(pod.IP)
	prefix := func(r bundle.Route) netip.Prefix {
		parsed, _ := netip.ParsePrefix(r.Destination) // An invalid one holds no address.
		return parsed
	}
	routes := filter(host.Routes, func(r bundle.Route) bool { return prefix(r).Bits() > 0 && prefix(r).Contains(address) })
	slices.SortStableFunc(routes, func(a, b bundle.Route) int { return prefix(b).Bits() - prefix(a).Bits() })
	return routes
}
