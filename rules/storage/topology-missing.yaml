id: storage/topology-missing
severity: critical
doc: No volume is made, because the CSI driver's node plugin has not registered the node's topology.
log:
  match:
    - '[Nn]o topology key found (?:on|for) (?:CSINode|node)'
    - '[Ee]rror generating accessibility requirements: no available topology found'
when: it.persists
subject: topology missing
title: No volume is made, because the CSI driver's node plugin has not registered the node's topology
summary: >-
  Its pod does not run on that node, for want of a toleration or because it crashes, or it uses another kubelet folder.
fix: |
  1. See which nodes have the driver, and check its DaemonSet on the others:
     ```
     kubectl get csinodes
     ```
verify: '`kubectl get pvc -A` shows the claims as Bound.'
references:
  - {title: Persistent Volumes, url: "https://kubernetes.io/docs/concepts/storage/persistent-volumes/"}
tests:
  - name: a tainted node
    expect: diagnosis
    logs: [{text: 'error generating accessibility requirements: no topology key found on CSINode w1'}]
  - name: it is made
    expect: silent
    logs: [{text: 'Successfully provisioned volume pvc-1a'}]
