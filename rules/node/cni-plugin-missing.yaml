id: node/cni-plugin-missing
severity: critical
doc: A CNI configuration names a plugin whose program is not on the node.
log:
  match: '[Ff]ailed to find plugin \\*"(?P<plugin>[\w-]+)\\*" in path \[(?P<folder>[^\] ]+)'
  quiet: 5m
when: 'it.pod == "" || !("pods" in known) || it.pod in troubledPods'
causes: [pod-network-down]
subject: '{{.match.folder}}'
title: '{{$all := pluck .items "match.plugin"}}The CNI {{if gt (len $all) 1}}plugins `{{$all}}` are{{else}}plugin `{{$all}}` is{{end}} missing from `{{.match.folder}}`{{on .nodes}}'
summary: >-
  No pod there gets a network. Either the standard CNI plugins are not installed, or the runtime looks in another folder than they were put in,
  or a configuration was left behind by an add-on that is gone.
fix: |
  1. {{template "where" .nodes}} check what is installed:
     ```
     ls -l {{.match.folder}} /opt/cni/bin /etc/cni/net.d || true
     ```
  1. Install the CNI plugins, or move the stale configuration out of `/etc/cni/net.d`. If they are in another directory, set `bin_dir` in {{template "runtime-config" .cluster.kubelet}}.
verify: '{{template "no-stuck-pods"}}'
references:
  - title: 'Kubernetes: Network Plugins'
    url: https://kubernetes.io/docs/concepts/extend-kubernetes/compute-storage-net/network-plugins/
tests:
  - name: a pasted event
    expect: diagnosis
    logs: [{text: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "0123abcd": plugin type="loopback" failed (add): failed to find plugin "loopback" in path [/opt/cni/bin]'}]
  - name: the pod has since started
    expect: silent
    facts:
      pods: [{namespace: shop, name: web-a, node: w1, phase: Running, ready: true}]
      events: [{namespace: shop, kind: Pod, target: web-a, type: Warning, last: now-1m, message: 'failed to find plugin "flannel" in path [/opt/cni/bin]'}]
  - name: an emptied folder is one fault
    expect: diagnosis
    says: ['plugins `bridge` and `loopback` are missing']
    logs: [{text: "failed to find plugin \"bridge\" in path [/opt/cni/bin]\nfailed to find plugin \"loopback\" in path [/opt/cni/bin]"}]
