id: errors/system-call-failed
severity: warning
confidence: possible
doc: An error that no rule knows ends in an error from the operating system.
each: unmatchedErrors.filter(e, e.error.root == "errno")
fallback: true
about: {component: it.component, path: it.error.path}
causes: {component-down: it.fatal}
subject: '{{.error.reason}} {{.error.path}}'
title: '{{template "error-who" .}} fails{{with or .error.path .error.address}} on `{{.}}`{{end}}: {{.error.words}}'
summary: >-
  {{template "error-said" .}}
  {{template "error-meaning" .error}}
fix: |
  1. Where the program runs, look at {{if .error.path}}the path and its filesystem{{else if .error.port}}the addresses and ports{{else}}the kernel's log{{end}}:
     ```
     {{with .error.path}}namei -l {{.}}; df -h {{dir .}}{{else}}{{if .error.port}}ip -brief address; ss -ltnup{{else}}uname -r; dmesg -T | tail -n 30{{end}}{{end}}
     ```
  2. {{template "error-ask" .}}
verify: The program gets past this error.
tests:
  - name: a read-only folder
    expect: diagnosis
    says: [namei -l /opt/agent/state]
    logs: [{text: 'F0302 09:00:00.000000 1 main.go:40] cannot save state: mkdir /opt/agent/state: read-only file system'}]
  - name: a kubelet that the state shows to be down
    expect: diagnosis
    facts:
      hosts: [{node: w1, read: [processes, units], units: [{name: kubelet, active: failed, sub: failed, enabled: enabled}]}]
      launches: [{node: w1, component: kubelet, kind: unit, unit: kubelet}]
    logs: [{node: w1, component: kubelet, text: 'F0302 11:59:50.000000 1 main.go:40] cannot load plugins: open /opt/plugins/list: permission denied'}]
  - name: a component that runs logs it
    expect: silent
    logs: [{node: w1, component: kubelet, text: 'E0302 09:00:00.000000 1 main.go:40] open /opt/agent/state: no such file or directory'}]
  - name: a line that another rule matches, and then finds not to be its own
    expect: diagnosis
    says: ['already in use']
    logs: [{text: '{"caller":"main.go:118","error":"listen tcp 192.0.2.13:7946: bind: address already in use","msg":"failed to create memberlist"}'}]
