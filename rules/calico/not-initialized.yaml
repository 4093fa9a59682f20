id: calico/not-initialized
severity: critical
doc: 'Calico''s CNI plugin finds no ClusterInformation: calico-node has never started, or Calico was removed and its CNI configuration was left.'
log:
  match: '[Ee]rror getting ClusterInformation: resource does not exist'
when: it.persists
causes: [pod-network-down]
subject: not initialized
title: 'Calico''s CNI plugin{{on .nodes}} finds no ClusterInformation: calico-node has never started, or Calico was removed and its CNI configuration was left'
summary: >-
  calico-node creates that object when it first runs.
fix: |
  1. See whether it runs, and read its log. If Calico is gone, move `10-calico.conflist` out of `/etc/cni/net.d`:
     ```
     kubectl get pods -A -l k8s-app=calico-node -o wide
     ```
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Calico troubleshooting, url: "https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting"}
tests:
  - name: it was removed
    expect: diagnosis
    logs: [{text: 'plugin type="calico" failed (add): error getting ClusterInformation: resource does not exist: ClusterInformation(default) with error: clusterinformations.crd.projectcalico.org "default" not found'}]
  - name: it starts
    expect: silent
    logs: [{text: 'Calico node started successfully'}]
