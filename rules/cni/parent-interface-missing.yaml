id: cni/parent-interface-missing
severity: critical
doc: The host interface that a secondary network names does not exist.
log:
  match:
    - '[Ff]ailed to lookup master "(?P<name>[^"]*)": Link not found'
    - '[Ee]rror adding container to network "[^"]+": (?:plugin type="\w+" failed \(add\): )?Link not found'
when: it.persists
layer: add-on
subject: parent interface missing
title: 'The `master` interface{{with .match.name}} `{{.}}`{{end}} of a NetworkAttachmentDefinition does not exist{{on .nodes}}'
summary: >-
  macvlan and ipvlan need that interface, by that name, on every node where the pod may run.
fix: |
  1. {{template "where" .nodes}} list the interfaces, and correct `master`, or keep the pod to nodes that have it:
     ```
     ip -brief link
     ```
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: The macvlan plugin, url: "https://www.cni.dev/plugins/current/main/macvlan/"}
tests:
  - name: another name
    expect: diagnosis
    logs: [{text: 'error adding container to network "storage": failed to lookup master "eth1": Link not found'}]
  - name: it is added
    expect: silent
    logs: [{text: 'Add net1 [192.0.2.50/24] from shop/storage'}]
