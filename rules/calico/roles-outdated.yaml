id: calico/roles-outdated
severity: critical
doc: Calico's RBAC does not fit its version.
log:
  match: '[Cc]onnection is unauthorized: (?P<resource>[\w.]+)(?: "[^"]*")? is forbidden: User "(?P<user>[^"]+)"'
when: it.persists
causes: [pod-network-down]
supersedes: [{rule: auth/forbidden, same: [node]}]
subject: roles outdated
title: 'Calico''s ClusterRole does not let `{{.match.user}}` use {{.match.resource}}'
summary: >-
  Its RBAC is of another version than its images, as when only the image tag was changed, or Calico was removed and its CNI configuration was left on the node.
fix: |
  1. Apply the whole manifest of the version that runs, with its ClusterRoles and CRDs. If Calico is gone, move its files out of `/etc/cni/net.d`.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Calico troubleshooting, url: "https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting"}
tests:
  - name: a new image
    expect: diagnosis
    logs: [{text: 'connection is unauthorized: ipreservations.crd.projectcalico.org is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot list resource "ipreservations"'}]
  - name: it starts
    expect: silent
    logs: [{text: 'Calico node started successfully'}]
