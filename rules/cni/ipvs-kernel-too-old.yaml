id: cni/ipvs-kernel-too-old
severity: critical
doc: The kernel is too old for kube-proxy's IPVS mode, so Services stop being updated.
log:
  match: 'parseIP Error ip=\['
when: it.persists
subject: ipvs kernel too old
title: 'The kernel{{on .nodes}} is too old for kube-proxy''s IPVS mode, so Services stop being updated'
summary: >-
  kube-proxy 1.18.0 reads an attribute of IPVS that kernels such as 3.10 do not give.
fix: |
  1. Upgrade kube-proxy to its latest patch release or the kernel to 4.x or later, or use the iptables mode.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: The IPVS bug, url: "https://github.com/kubernetes/kubernetes/issues/89520"}
tests:
  - name: CentOS 7
    expect: diagnosis
    logs: [{text: 'Failed to list IPVS destinations, error: parseIP Error ip=[10 244 0 5 0 0 0 0 0 0 0 0 0 0 0 0]'}]
  - name: it runs
    expect: silent
    logs: [{text: 'Using ipvs Proxier.'}]
