package printed

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"regexp"
	"strings"
	"time"

	"inquest/internal/parse/transcript"
)

func eventRow(r row) bool {
	target := reference(r.Get("OBJECT"))
	if r.Has("KIND") {
		// Older versions print the event's own name, which is its object's and a suffix.
		target = fields{"kind": r.Get("KIND"), "name": eventSuffix.ReplaceAllString(r.Name, "")}
	}
	target["fieldPath"] = r.Get("SUBOBJECT")
	known := r.setEvent(r.Get("TYPE"), r.Get("REASON"), r.Get("MESSAGE"), r.Get("SOURCE"), target)
	r.setOccurrence(r.Get("LAST SEEN"), r.now)
	r.count(map[string]string{"COUNT": "count"})
	r.setTime("firstTimestamp", transcript.Ago(r.now, r.Get("FIRST SEEN")))
	return known
}

// events reads those at the foot of a description.
func (d description) events() []Object {
	var all []Object
	for _, r := range transcript.InnerTable(d.Values("Events")) {
		event, message, target := Object{Kind: "Event", Namespace: cmp.Or(d.Namespace, "default")}, r.Get("Message"), fields{"kind": d.Kind, "name": d.Name}
		if parts := aboutContainer.FindStringSubmatch(message); parts != nil {
			target["fieldPath"], message = parts[1], parts[2]
		}
		if event.setEvent(r.Get("Type"), r.Get("Reason"), message, r.Get("From"), target) {
			event.setOccurrence(r.Get("Age"), d.now)
			all = append(all, event)
		}
	}
	return all
}

var (
	aboutContainer = regexp.MustCompile(`^(spec\.\w+\{[^}]+\}): (.*)$`)
	eventSuffix    = regexp.MustCompile(`\.[0-9a-f]{16}$`)
	repeated       = regexp.MustCompile(`^(\S+) \(x(\d+) over (\S+)\)$`)
)

// setEvent says whether the type is an event's. The source is such as "kubelet, node-1".
func (o *Object) setEvent(eventType, reason, message, source string, target fields) bool {
	component, host, _ := strings.Cut(source, ", ")
	o.Fields = fields{"type": eventType, "reason": reason, "message": message, "involvedObject": target, "source": fields{"component": component, "host": host}}
	if o.Name == "" {
		// Most forms do not show an event's name, so it is named by what it says.
		sum := fnv.New64a()
		_, _ = sum.Write([]byte(strings.ToLower(fmt.Sprint(target["kind"])) + reason + message)) // A hash never fails.
		o.Name = fmt.Sprintf("%s.%x", target["name"], sum.Sum64())
	}
	return eventType == "Normal" || eventType == "Warning"
}

// setOccurrence reads an age such as "15s (x4 over 85s)".
func (o *Object) setOccurrence(age string, now time.Time) {
	first, last := age, age
	if parts := repeated.FindStringSubmatch(age); parts != nil {
		first, last = parts[3], parts[1]
		o.set("count", transcript.LeadingNumber(parts[2]))
	}
	o.setTime("metadata.creationTimestamp", transcript.Ago(now, first))
	o.setTime("firstTimestamp", transcript.Ago(now, first))
	o.setTime("lastTimestamp", transcript.Ago(now, last))
}
