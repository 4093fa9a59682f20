id: cni/stale-route
severity: critical
doc: A route or interface of an earlier pod or network add-on is in the way.
log:
  match:
    - '(?:error adding host side routes for interface|failed to add route).*(?:file exists|route already exists|already exists for an interface)'
    - 'container veth name provided \(\w+\) already exists'
    - 'has been allocated to \w+, duplicate allocation is not allowed'
when: it.persists
causes: [pod-network-down]
subject: stale route
title: 'A stale route, interface or address lease{{on .nodes}} conflicts with a new pod''s'
summary: >-
  It is left from a pod that was not cleaned up, or from another network add-on that ran here or still does: `{{clip .message}}`.
fix: |
  1. {{template "where" .nodes}} look for a second add-on's configuration, and for the stale route:
     ```
     ls -l /etc/cni/net.d; ip route
     ```
  2. Keep only one add-on's configuration. A drain and reboot clears leftover routes and interfaces.
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Network plugins, url: "https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/"}
tests:
  - name: a leftover route
    expect: diagnosis
    logs: [{text: 'plugin type="calico" failed (add): error adding host side routes for interface: cali1a2b, error: route (Ifindex: 9, Dst: 10.244.1.7/32, Scope: 253) already exists for an interface other than ''cali1a2b'''}]
  - name: a file
    expect: silent
    logs: [{text: 'mkdir /data: file exists'}]
