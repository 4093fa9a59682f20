id: auth/node-name-differs
severity: critical
doc: A kubelet registers under one name, and its certificate has another.
each: identities.filter(i, i.problem == "node")
let:
  certified: it.user.substring(12)
  registered: it.wanted.substring(12)
evidence: 'hosts.filter(h, h.node == it.node)'
about: {certified: certified}
causes: {node-not-ready: '[it.node, certified, registered]'}
explains:
  - {rule: auth/node-may-not-register, same: [certified]}
  # Static pods are named after the node, so it starts a second copy of each.
  - {rule: api/port-in-use-logged, same: [node]}
subject: kubelet {{.certified}}
title: 'The kubelet{{on .nodes}} registers as {{.registered}}, but its certificate is for {{.certified}}'
summary: >-
  A kubelet may change only the Node that `{{.cert.file}}` names, so the API forbids it to register or report its status. Usually the host was renamed or cloned. Keep NodeRestriction on: it works as intended.
fix: |
  If this machine is a clone, or should be a new node, join it again under its own name instead.

  1. {{template "where" .nodes}} {{template "set-flag" dict "component" .component "name" "hostname-override" "value" .certified}}
verify: '{{template "nodes-ready" (pluck .items "certified")}}'
references:
  - title: 'Kubernetes: Using Node Authorization'
    url: https://kubernetes.io/docs/reference/access-authn-authz/node/
tests:
  - name: the host has another name
    expect: diagnosis
    explains: [auth/node-may-not-register]
    facts:
      hosts: &host [{node: host-a, hostname: Host-A}]
      launches: [{node: host-a, component: kubelet, kind: process, args: [--kubeconfig=/k/kubelet.conf]}]
      kubeconfigs: &config [{node: host-a, path: /k/kubelet.conf, credential: certificate, clientCert: /k/c.pem}]
      pkiFiles: &files [{node: host-a, path: /k/c.pem, certificates: [{commonName: 'system:node:worker-1', organizations: ['system:nodes']}]}]
    logs: [{node: host-a, component: kubelet, text: 'nodes "host-a" is forbidden: node "worker-1" cannot modify node "host-a"'}]
  - name: the name is overridden
    expect: silent
    facts: {hosts: *host, kubeconfigs: *config, pkiFiles: *files, launches: [{node: host-a, component: kubelet, kind: process, args: [--kubeconfig=/k/kubelet.conf, --hostname-override=worker-1]}]}
