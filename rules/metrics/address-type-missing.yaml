id: metrics/address-type-missing
severity: critical
doc: 'The nodes have no address of the types in metrics-server''s `--kubelet-preferred-address-types`.'
log:
  match: '[Nn]o address matched types \['
when: it.persists
subject: address type missing
title: 'The nodes have no address of the types in metrics-server''s `--kubelet-preferred-address-types`'
summary: >-
  The flag names a type that they lack, or is misspelled, or the cloud provider has not set their addresses: `{{clip .message}}`.
fix: |
  1. Compare it with `kubectl get nodes -o wide`, and set `--kubelet-preferred-address-types=InternalIP,ExternalIP,Hostname`.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: metrics-server known issues, url: "https://github.com/kubernetes-sigs/metrics-server/blob/master/KNOWN_ISSUES.md"}
tests:
  - name: no internal address
    expect: diagnosis
    logs: [{text: 'unable to extract connection information for node "w1": node w1 had no addresses that matched: no address matched types [InternalIP]'}]
  - name: it serves
    expect: silent
    logs: [{text: 'Serving securely on [::]:10250'}]
