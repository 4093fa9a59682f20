id: versions/removed-flag
severity: critical
confidence: confirmed
doc: A component does not start because it has a flag that its version removed.
each: retiredOptions.filter(o, o.blocks && o.flag != "")
let:
  all: retiredOptions.filter(o, o.blocks && o.flag != "" && o.node == it.node && o.process.name == it.process.name).map(o, o.flag)
about: {flag: it.flag}
causes: {component-down: 'it.node + "/" + it.process.name'}
explains: [{rule: flags/unknown-flag-logged, same: [flag]}]
subject: '{{.process.name}}{{range .all}} --{{.}}{{end}}'
title: >-
  {{.process.name}}{{on .nodes}} does not start:
  {{if gt (len .all) 1}}{{.process.version}} has none of the flags {{range $i, $flag := .all}}{{if $i}}, {{end}}`--{{$flag}}`{{end}}
  {{- else}}Kubernetes {{.refusedFrom}} and later have no flag `--{{.flag}}`{{end}}
summary: >-
  {{.process.name}} is at {{.process.version}}, and {{with .file}}`{{.}}`{{else}}its configuration{{end}} still sets {{if gt (len .all) 1}}them{{else}}the flag{{end}} from before an upgrade.
  The component exits with `unknown flag`.
fix: |
  {{$docker := false}}{{range .all}}{{if eq . "network-plugin" "docker-endpoint"}}{{$docker = true}}{{end}}
  1. {{template "where" $.nodes}} {{template "remove-flag" dict "component" $.process "name" .}}
  {{end}}
  {{if $docker}}1. If this node ran its pods with Docker, it now needs containerd or cri-dockerd, with its socket in `--container-runtime-endpoint`.{{end}}
verify: '{{template "starts-normally" .}}'
references:
  - {title: Deprecating a flag, url: "https://kubernetes.io/docs/reference/using-api/deprecation-policy/#deprecating-a-flag-or-cli"}
tests:
  - name: a kubelet flag survives the upgrade
    expect: diagnosis
    says: [/var/lib/kubelet/kubeadm-flags.env, "1.24"]
    explains: [flags/unknown-flag-logged]
    facts:
      hosts: &hosts [{node: w1, read: [processes]}]
      launches:
        - &kubelet {node: w1, component: kubelet, kind: unit, unit: kubelet, version: v1.24.1, args: [--network-plugin=cni], flagFiles: {network-plugin: /var/lib/kubelet/kubeadm-flags.env}}
    logs: [{node: w1, component: kubelet, text: 'Error: failed to parse kubelet flag: unknown flag: --network-plugin'}]
  - name: the version still has the flag
    expect: silent
    facts: {hosts: *hosts, launches: [{<<: *kubelet, version: v1.23.17}]}
  - name: a vendor's build runs with it
    expect: silent
    facts: {hosts: *hosts, launches: [*kubelet, {node: w1, component: kubelet, kind: process, args: [--network-plugin=cni], startedAt: now-3d}]}
  - name: a loose manifest, whose path on the node is not known
    expect: diagnosis
    says: [cp -a --backup=numbered apiserver.yaml /var/backups/kubernetes, /var/backups/kubernetes/apiserver.yaml]
    facts:
      launches: [{component: kube-apiserver, kind: manifest, file: apiserver.yaml, version: v1.24.1, args: [--insecure-port=0]}]
  - name: two flags are one fault, and the fix removes both
    expect: diagnosis
    says: [none of the flags, remove `--network-plugin`, remove `--container-runtime`]
    facts: {hosts: *hosts, launches: [{<<: *kubelet, version: v1.30.1, file: /etc/default/kubelet, args: [--network-plugin=cni, --container-runtime=remote]}]}
