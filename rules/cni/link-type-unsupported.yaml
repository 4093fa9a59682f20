id: cni/link-type-unsupported
severity: critical
doc: The kernel lacks the module for a kind of network interface.
log:
  match:
    - '[Ff]ailed to make (?P<module>veth) pair.*operation not supported'
    - '[Ff]ailed to create (?P<module>bridge|macvlan|ipvlan)\b.*operation not supported'
    - '[Ff]ailed to (?:create|add|ensure|configure) (?:the )?(?:(?P<module>vxlan|VXLAN|IPIP|ipip) )(?:tunnel )?device.*operation not supported'
when: it.persists
causes: [pod-network-down]
subject: link type unsupported
title: 'The kernel{{on .nodes}} lacks the `{{.match.module}}` module, so the pod network cannot create its interfaces'
summary: >-
  The module is in a package that is not installed, such as `linux-modules-extra`, or the kernel was upgraded with no reboot.
fix: |
  1. {{template "where" .nodes}} try to load it. If that fails, install the running kernel's modules, or reboot into the installed kernel:
     ```
     modprobe {{if eq .match.module "VXLAN"}}vxlan{{else if eq .match.module "IPIP"}}ipip{{else}}{{.match.module}}{{end}}
     ```
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Network plugins, url: "https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/"}
tests:
  - name: no veth
    expect: diagnosis
    logs: [{text: 'plugin type="flannel" failed (add): failed to make veth pair: operation not supported'}]
  - name: it starts
    expect: silent
    logs: [{text: 'Started container app'}]
