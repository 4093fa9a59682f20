id: node/cri-plugin-failed
severity: critical
doc: containerd could not load its CRI plugin, or the snapshotter that the plugin uses.
log:
  match:
    - '[Ff]ailed to load plugin (?P<plugin>io\.containerd\.(?:grpc\.v1\.cri|cri\.v1\.\w+|snapshotter\.v1\.\w+))'
    - '[Ff]ailed to load plugin".* id=(?P<plugin>io\.containerd\.(?:grpc\.v1\.cri|cri\.v1\.\w+|snapshotter\.v1\.\w+))'
  from: [containerd]
let:
  snapshotters: 'hosts.filter(h, h.node == it.node && h.containerd.snapshotter != "").map(h, h.containerd.snapshotter)'
  # It is logged once, at start, so it holds for as long as that process runs.
  current: it.timed && it.process.state == "running" && it.process.startedAt <= it.last + duration("2s") && !(it.node in readySince)
  damaged: it.message.matches("invalid database|checksum error")
  lacking: it.message.contains("failed to find snapshotter")
when: '!it.match.plugin.contains("snapshotter") || it.match.plugin.endsWith("." + (size(snapshotters) > 0 ? snapshotters[0] : "overlayfs"))'
activeWhen: current
pastWhen: it.timed && it.process.startedAt > it.last + duration("2s")
causes: {component-down: '"kubelet"'}
explains: [{rule: node/cri-not-served, same: [node]}]
subject: '{{.match.plugin}}'
title: >-
  containerd{{on .nodes}} {{if .damaged}}cannot serve the kubelet, because its metadata database is damaged
  {{- else if .lacking}}cannot serve the kubelet, because the `snapshotter` in its configuration is not available
  {{- else}}could not load `{{.match.plugin}}`, which the kubelet needs{{end}}
summary: 'containerd keeps running without its plugin, so it looks healthy. It logged `{{clip .message}}`.'
fix: |
  1. {{template "where" .nodes}} read the plugin's full error:
     ```
     {{template "ctr" .cluster.kubelet}} plugins ls -d | grep -B8 -A3 Error:
     ```
  1. {{if .damaged}}Stop the kubelet and containerd, and move containerd's root folder aside (**disruptive**). Images are then pulled again, so have them at hand at a site with no registry.
     {{- else}}Correct what it names, which is usually in {{template "runtime-config" .cluster.kubelet}}.{{end}} Then restart {{if .cluster.kubelet.dataDir}}`{{.cluster.kubelet.unit}}`, which runs {{end}}containerd.
verify: '{{template "cri-is-served" .cluster.kubelet}}'
references:
  - title: 'containerd: CRI Plugin Config Guide'
    url: https://github.com/containerd/containerd/blob/main/docs/cri/config.md
tests:
  - name: a default runtime that is not defined
    expect: diagnosis
    logs: [{text: 'level=warning msg="failed to load plugin io.containerd.grpc.v1.cri" error="invalid plugin config: no corresponding runtime configured in `containerd.runtimes` for `containerd` `default_runtime_name = nvidia`"'}]
  - name: the snapshotter in use
    expect: diagnosis
    facts:
      hosts: [{node: w1, containerd: {snapshotter: devmapper}}]
    logs: [{node: w1, component: containerd, text: &unused 'level=warning msg="failed to load plugin io.containerd.snapshotter.v1.devmapper" error="devmapper not configured"'}]
  - name: an unused snapshotter
    expect: silent
    logs: [{text: *unused}]
  - name: RKE2 has its own containerd, socket and template
    expect: fires
    says: ['/var/lib/rancher/rke2/bin/ctr --address /run/k3s/containerd/containerd.sock', config-v3.toml.tmpl, rke2-agent]
    never: [/etc/containerd/config.toml]
    facts: {distribution: rke2}
    logs: [{node: w1, component: containerd, text: 'level=warning msg="failed to load plugin io.containerd.grpc.v1.cri" error="invalid plugin config"'}]
  - name: a damaged database is no matter of configuration
    expect: diagnosis
    says: [metadata database is damaged]
    never: [config.toml]
    logs: [{text: 'level=warning msg="failed to load plugin io.containerd.grpc.v1.cri" error="failed to create containerd client: failed to get \"io.containerd.lease.v1\" plugin: invalid database"'}]
  - name: a snapshotter that the node cannot use
    expect: diagnosis
    says: ['the `snapshotter` in its configuration']
    logs: [{text: 'level=warning msg="failed to load plugin io.containerd.grpc.v1.cri" error="failed to create CRI service: failed to find snapshotter \"btrfs\""'}]
