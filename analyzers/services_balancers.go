package analyzers

import "inquest/internal/facts"

// PendingBalancer is a LoadBalancer Service that has no external address.
type PendingBalancer struct {
	Proof
	// Service is the Service.
	Service facts.Service `json:"service"`
	// Message is that of its newest warning event, or empty if no controller complains.
	Message string `json:"message"`
}

func pendingBalancers(v *facts.View) []PendingBalancer {
	ix := indexOf(v)
	var pending []PendingBalancer
	for _, service := range v.Services {
		if service.Type != "LoadBalancer" || len(service.ExternalAddresses) > 0 || !service.DeletedAt.IsZero() || service.Shown == facts.ShownManifest {
			continue
		}
		found := PendingBalancer{Proof: Proof{service.Source.States("Service %s: type=LoadBalancer, no external address", service.Ref())}, Service: service}
		id := objectID("Service", service.Object)
		warning := ix.newestEvent(id, func(e *facts.Event) bool { return e.Type == "Warning" })
		mended := ix.newestEvent(id, func(e *facts.Event) bool { return e.Reason == "EnsuredLoadBalancer" || e.Reason == "IPAllocated" })
		switch {
		case mended != nil && (warning == nil || !warning.Last.After(mended.Last)):
		case warning != nil:
			found.Message, found.Proof = warning.Message, Proof{append(found.Cite(), warning.Cite()...)}
			pending = append(pending, found)
		// Without a cluster IP, the input's addresses are masked, and an external one would be too.
		case len(service.ClusterIPs) > 0 && ix.olderThan(service.CreatedAt, podTimeout):
			pending = append(pending, found)
		}
	}
	return pending
}
