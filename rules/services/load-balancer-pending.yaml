id: services/load-balancer-pending
severity: warning
doc: A LoadBalancer Service has no external address.
layer: add-on
each: pendingBalancers
# Many clusters have no load balancer, and reach such a Service through its node ports.
adviceWhen: it.message == ""
about: {owner: it.service.namespace + "/Service/" + it.service.name}
shows: [object-failing]
subject: '{{.service.namespace}}/{{.service.name}}'
title: 'LoadBalancer Service {{.service.namespace}}/{{.service.name}} has no external address{{if .message}}: its load balancer cannot be created{{end}}'
summary: >-
  Its `EXTERNAL-IP` stays `<pending>`.
  {{with .message}}Its controller says: `{{clip .}}`{{else}}No controller reports on it, so the cluster may have none. Kubernetes does not provide load balancers itself.{{end}}
fix: |
  {{if .message}}1. Read the whole error. It usually names a quota, a permission, a subnet or an annotation to correct. The controller retries by itself.
     ```
     kubectl -n {{.service.namespace}} describe service {{.service.name}}
     ```
  {{else}}1. If clients outside the cluster need it, install the cloud's controller manager or a load balancer such as MetalLB, or use its node ports.{{end}}
verify: '`kubectl -n {{.service.namespace}} get service {{.service.name}}` shows an `EXTERNAL-IP`.'
references: [{title: 'Service: type LoadBalancer', url: "https://kubernetes.io/docs/concepts/services-networking/service/#loadbalancer"}]
tests:
  - name: the cloud refuses
    expect: diagnosis
    says: [LoadBalancer Service shop/web, LimitExceeded]
    facts:
      services: &pending [{namespace: shop, name: web, type: LoadBalancer, clusterIPs: [10.96.0.9], createdAt: now-1h}]
      events: [&refused {namespace: shop, kind: Service, target: web, type: Warning, reason: SyncLoadBalancerFailed, last: now-2m, message: 'Error syncing load balancer: failed to ensure load balancer: LimitExceeded'}]
  - name: no controller
    expect: advice
    facts: {services: *pending}
  - name: it has an address since
    expect: silent
    facts:
      services: [{namespace: shop, name: web, type: LoadBalancer, externalAddresses: [192.0.2.9], createdAt: now-1h}]
      events: [*refused]
  - name: its addresses are masked
    expect: silent
    facts:
      services: [{namespace: shop, name: web, type: LoadBalancer, createdAt: now-1h}]
      events: [*refused, {namespace: shop, kind: Service, target: web, type: Normal, reason: EnsuredLoadBalancer, last: now-1m}]
