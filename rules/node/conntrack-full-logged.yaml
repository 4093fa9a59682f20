id: node/conntrack-full-logged
severity: critical
doc: The kernel drops packets, because its table of connections is full.
log:
  match: 'nf_conntrack: table full, dropping packet'
causes: [pod-traffic-lost, apiserver-failing]
subject: conntrack
title: 'The kernel{{on .nodes}} drops packets, because its conntrack table is full'
summary: New connections fail at random, which shows as timeouts and failed lookups in any pod on the node.
fix: '{{template "raise-conntrack" .}}'
verify: '`dmesg -T | grep conntrack` shows no new drops.'
references:
  - title: 'Kubernetes: kube-proxy'
    url: https://kubernetes.io/docs/reference/command-line-tools-reference/kube-proxy/
tests:
  - name: a pasted line
    expect: diagnosis
    logs: [{text: '[1200.5] nf_conntrack: nf_conntrack: table full, dropping packet'}]
  - name: the module's greeting
    expect: silent
    logs: [{text: '[12.5] nf_conntrack: default automatic helper assignment has been turned off'}]
  - name: the apiserver there does not answer
    expect: diagnosis
    explains: [api/apiserver-not-ready]
    facts:
      launches: [{node: cp-1, component: kube-apiserver, kind: process, startedAt: now-1h}]
      apiProbes: [{node: cp-1, local: true, server: "https://192.0.2.11:6443", result: timeout}]
    logs: [{node: cp-1, component: kernel, at: [now-1m, now-30s, now-5s], text: 'nf_conntrack: table full, dropping packet'}]
