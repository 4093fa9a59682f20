id: cilium/relay-has-no-peers
severity: warning
doc: 'Hubble Relay cannot reach the `hubble-peer` Service.'
log:
  match: '[Ff]ailed to create peer (?:notify )?client for peers (?:synchronization|change notification)'
when: it.persists
layer: add-on
subject: relay has no peers
title: 'Hubble Relay cannot reach the `hubble-peer` Service'
summary: >-
  Usually the cluster's domain is not `cluster.local`, or the cluster's DNS does not work, or port 4244 of the nodes is blocked.
fix: |
  1. Compare the name in the log with the cluster's domain, and set `hubble.peerService.clusterDomain`. Check that TCP port 4244 is open between nodes.
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Cilium troubleshooting, url: "https://docs.cilium.io/en/stable/operations/troubleshooting/"}
tests:
  - name: another domain
    expect: diagnosis
    logs: [{text: 'level=warning msg="Failed to create peer client for peers synchronization; will try again after the timeout has expired" error="context deadline exceeded" subsys=hubble-relay'}]
  - name: it connects
    expect: silent
    logs: [{text: 'level=info msg=Connected subsys=hubble-relay'}]
