id: coredns/cluster-dns-unset
severity: critical
doc: 'The kubelet has no `clusterDNS`, so its pods use the node''s resolver and cannot resolve Services.'
log:
  match: 'kubelet does not have ClusterDNS IP configured'
when: it.persists
causes: [dns-down]
subject: cluster dns unset
title: 'The kubelet{{on .nodes}} has no `clusterDNS`, so its pods use the node''s resolver and cannot resolve Services'
summary: >-
  It falls back to the `Default` DNS policy. On MicroK8s, that means that the `dns` add-on is off.
fix: |
  1. Set `clusterDNS` in the kubelet's configuration to the address of the kube-dns Service, and `clusterDomain`. Restart the kubelet, and create the pods again.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Debugging DNS resolution, url: "https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/"}
tests:
  - name: no setting
    expect: diagnosis
    logs: [{text: 'kubelet does not have ClusterDNS IP configured and cannot create Pod using "ClusterFirst" policy. Falling back to "Default" policy.'}]
  - name: a setting
    expect: silent
    logs: [{text: 'clusterDNS: [10.96.0.10]'}]
