id: cni/flannel-config-missing
severity: critical
doc: Flannel finds no network configuration in etcd.
log:
  match:
    - '[Cc]ouldn''t fetch network config: .*(?:Key not found|not found in etcd store|cluster is unavailable|response is invalid json)'
    - '[Ff]ailed to retrieve network config: 100: Key not found'
when: it.persists
causes: [pod-network-down]
subject: flannel config missing
title: 'Flannel{{on .nodes}} finds no network configuration in etcd'
summary: >-
  The key was not written, or has another prefix, or was written through the other etcd API: Flannel before 0.18 reads only v2, which etcd 3.4 turns off, and later ones only v3.
fix: |
  1. Read the key with the API that this Flannel uses, and write it if it is missing:
     ```
     etcdctl get /coreos.com/network/config
     ```
verify: '{{template "log-is-quiet" .}}'
references:
  - {title: Flannel configuration, url: "https://github.com/flannel-io/flannel/blob/master/Documentation/configuration.md"}
tests:
  - name: the wrong API
    expect: diagnosis
    logs: [{text: 'Couldn''t fetch network config: 100: Key not found (/coreos.com) [4]'}]
  - name: it is found
    expect: silent
    logs: [{text: 'Found network config - Backend type: vxlan'}]
