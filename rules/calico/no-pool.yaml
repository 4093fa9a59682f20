id: calico/no-pool
severity: critical
doc: Calico has no enabled IP pool for the pod's node, namespace or address family.
log:
  match:
    - '[Nn]o configured Calico pools'
    - '[Tt]he given pool \(\S+\) does not exist, or is not enabled'
when: it.persists
causes: [pod-network-down]
subject: no pool
title: Calico has no enabled IP pool for the pod's node, namespace or address family
summary: >-
  The pool was deleted or disabled, its `nodeSelector` leaves out the node, or an `ipv4pools` annotation names one that does not exist: `{{clip .message}}`.
fix: |
  1. List the pools, and create or correct one:
     ```
     kubectl get ippools.crd.projectcalico.org -o yaml
     ```
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Calico troubleshooting, url: "https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting"}
tests:
  - name: a selector
    expect: diagnosis
    logs: [{text: 'plugin type="calico" failed (add): no configured Calico pools for node w1'}]
  - name: it is made
    expect: silent
    logs: [{text: 'Created default IPv4 pool (10.244.0.0/16)'}]
