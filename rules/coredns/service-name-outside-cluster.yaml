id: coredns/service-name-outside-cluster
severity: critical
doc: A Service's name is looked up at a resolver that is not the cluster's.
log:
  match: 'lookup (?P<name>[\w.-]+\.svc(?:\.cluster\.local)?)\.? on (?P<server>127\.0\.0\.53|8\.8\.[48]\.[48]|1\.1\.1\.1|192\.168\.\d+\.\d+|169\.254\.169\.25[34]|168\.63\.129\.16):53: no such host'
when: '!it.match.server.matches("^192.*\\.10$") && it.persists'
subject: service name outside cluster
title: '`{{.match.name}}` is looked up at {{.match.server}}, the node''s resolver, which does not know the cluster''s names'
summary: >-
  The caller runs on the host, or in a pod with `hostNetwork` and without `dnsPolicy: ClusterFirstWithHostNet`. The kubelet and the runtime never use the cluster's DNS.
fix: |
  1. Set that `dnsPolicy` on the pod. For an image or a mount, use the Service's IP address, or a name that the node resolves.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Debugging DNS resolution, url: "https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/"}
tests:
  - name: a pod on the host's network
    expect: diagnosis
    logs: [{text: 'dial tcp: lookup db.shop.svc.cluster.local on 127.0.0.53:53: no such host'}]
  - name: the cluster's DNS
    expect: silent
    logs: [{text: 'dial tcp: lookup db.shop.svc.cluster.local on 10.96.0.10:53: no such host'}]
