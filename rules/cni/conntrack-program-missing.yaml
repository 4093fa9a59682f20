id: cni/conntrack-program-missing
severity: critical
doc: 'The `conntrack` program is not installed, so kube-proxy cannot clear stale UDP connections.'
log:
  match: '[Ee]rror looking for path of conntrack'
when: it.persists
subject: conntrack program missing
title: 'The `conntrack` program is not installed{{on .nodes}}, so kube-proxy cannot clear stale UDP connections'
summary: >-
  DNS queries then keep going to pods that are gone.
fix: |
  1. {{template "where" .nodes}} install the package `conntrack` or `conntrack-tools`.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Network plugins, url: "https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/"}
tests:
  - name: a hand-made node
    expect: diagnosis
    logs: [{text: 'Failed to delete stale service IP 10.96.0.10 connections, error: error deleting connection tracking state: error looking for path of conntrack: exec: "conntrack": executable file not found in $PATH'}]
  - name: a setting
    expect: silent
    logs: [{text: '"Setting nf_conntrack_max" nfConntrackMax=131072'}]
