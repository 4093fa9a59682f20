id: cni/conf-dir-elsewhere
severity: critical
confidence: likely
doc: A node waits for a pod network, and containerd looks for the CNI configuration in another folder than the one that has it.
files: /etc/containerd/config.toml
let:
  folders: it.data.plugins.filter(name, "cni" in it.data.plugins[name]).map(name, string(it.data.plugins[name].cni.conf_dir))
  folder: folders[0]
  host: hosts.filter(h, h.node == it.node)
  present: host[0].cniConfigs.map(c, c.path)
  waiting: nodes.filter(n, n.name == it.node && n.conditions.exists(c, c.type == "Ready" && c.status == "False" && c.message.contains("NetworkPluginNotReady")))
when: >-
  size(waiting) > 0 && size(host) > 0 && size(folders) > 0 && folder != "" && size(present) > 0 &&
  !present.exists(p, p.startsWith((folder + "/").replace("//", "/")))
evidence: [waiting]
causes: [pod-network-down]
subject: conf_dir
title: 'containerd{{on .nodes}} looks for the CNI configuration in the wrong folder: its `conf_dir` is `{{.folder}}`'
summary: 'That is set in `{{.path}}`. The configuration is `{{index .present 0}}`, so containerd finds none, and the node stays `NotReady`.'
fix: |
  1. {{template "where" .nodes}} set `conf_dir` to `{{dir (index .present 0)}}` in `{{.path}}`, and check `bin_dir` beside it. Then restart containerd.
verify: '{{template "nodes-ready" .nodes}}'
references:
  - title: 'containerd: CRI Plugin Config Guide'
    url: https://github.com/containerd/containerd/blob/main/docs/cri/config.md
tests:
  - name: copied from a K3s node
    expect: diagnosis
    says: [is `/var/lib/rancher/k3s/agent/etc/cni/net.d`, to `/etc/cni/net.d`]
    facts: &waiting
      nodes: [{name: w1, conditions: [{type: Ready, status: "False", message: "container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady"}]}]
      hosts: [{node: w1, cniConfigs: [{path: /etc/cni/net.d/10-flannel.conflist}]}]
    files: &copied
      - {node: w1, path: /etc/containerd/config.toml, text: "[plugins.'io.containerd.grpc.v1.cri'.cni]\nconf_dir = '/var/lib/rancher/k3s/agent/etc/cni/net.d'"}
  - name: the usual folder
    expect: silent
    facts: *waiting
    files: [{node: w1, path: /etc/containerd/config.toml, text: "[plugins.'io.containerd.cri.v1.runtime'.cni]\nconf_dir = '/etc/cni/net.d/'"}]
  - name: the node is ready, so that folder has one too
    expect: silent
    facts: {<<: *waiting, nodes: [{name: w1, conditions: [{type: Ready, status: "True"}]}]}
    files: *copied
