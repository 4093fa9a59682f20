id: cni/plugin-cannot-run
severity: critical
doc: A CNI plugin's file cannot be executed.
log:
  match: 'fork/exec (?P<path>/\S+/cni/bin/[\w-]+): (?P<why>exec format error|permission denied)'
  from: [kubelet, containerd, crio]
  quiet: 5m
causes: [pod-network-down]
supersedes: [{rule: workloads/cannot-start-logged, same: [node]}]
subject: '{{dir .match.path}}: {{.match.why}}'
title: 'The CNI {{if gt (len (pluck .items "match.path")) 1}}plugins{{else}}plugin{{end}} `{{pluck .items "match.path"}}`{{on .nodes}} cannot be run: {{.match.why}}'
summary: >-
  {{if eq .match.why "exec format error"}}The file is for another CPU architecture, or is empty or a failed download.{{else}}It is not executable, or its filesystem is mounted `noexec`.{{end}}
fix: |
  1. {{template "where" .nodes}} look at it. {{if eq .match.why "exec format error"}}Then install the right build in its place{{else}}Then make it executable, or mount its filesystem without `noexec`{{end}}:
     ```
     ls -l {{.match.path}}
     {{if eq .match.why "exec format error"}}file {{.match.path}}; uname -m{{end}}
     findmnt -T {{.match.path}}
     ```
verify: '{{template "no-stuck-pods"}}'
references:
  - {title: Troubleshooting CNI plugin-related errors, url: "https://kubernetes.io/docs/tasks/administer-cluster/migrating-from-dockershim/troubleshooting-cni-plugin-related-errors/"}
tests:
  - name: another architecture
    expect: diagnosis
    logs: [{text: 'Error adding network: fork/exec /opt/cni/bin/bridge: exec format error'}]
  - name: a container's own program
    expect: silent
    logs: [{text: 'exec /app/server: exec format error'}]
  - name: two plugins in one folder are one fault
    expect: diagnosis
    says: [plugins `/opt/cni/bin/]
    logs:
      - text: |
          plugin type="loopback" failed (add): fork/exec /opt/cni/bin/loopback: permission denied
          plugin type="bridge" failed (delete): fork/exec /opt/cni/bin/bridge: permission denied
