package tomledit

import (
	"slices"
	"strings"
)

// document is the text being edited. Its last line is always ended.
type document struct {
	text    string
	newline string
	// root is parsed again before each edit, so that no edit has to move the ranges of the next.
	root *node
}

func (d *document) apply(change edit) error {
	root, err := parse(d.text)
	if err != nil {
		return err
	}
	d.root = root
	switch change.operation {
	case setValue:
		d.set(change.path, change.value.inline())
	case removeValue:
		d.remove(change.path)
	case insertEntry:
		d.insertEntry(change.path, change.value)
	}
	return nil
}

func (d *document) replace(old span, with string) {
	d.text = d.text[:old.start] + with + d.text[old.end:]
}

func (d *document) insert(at int, text string) {
	d.replace(span{start: at, end: at}, text)
}

func (d *document) set(keys path, value string) {
	reached, missing := d.root.follow(keys)
	switch {
	case len(missing) == 0 && reached.form == inlined:
		d.replace(span{start: reached.valueStart, end: reached.statement.end}, value)
	case len(missing) == 0:
		// A section cannot take a value in its place. The caller's check finds the edit unmade.
	case reached == d.root && len(missing) > 1:
		header := "[" + dottedKey(missing[:1]) + "]"
		d.insertSection(len(d.text), header, dottedKey(missing[1:])+" = "+value)
	default:
		d.addKey(reached, dottedKey(missing)+" = "+value)
	}
}

// addKey puts "key = value" after the table's last key, in the form that the table has.
func (d *document) addKey(to *node, keyValue string) {
	holder, keyPrefix := to.holder()
	keyValue = keyPrefix + keyValue
	items := to.items()
	switch {
	case holder.form == inlined:
		d.insertItem(holder, len(holder.items()), keyValue)
	case len(items) > 0:
		last := items[len(items)-1].statement
		d.insert(nextLine(d.text, last.end), indentation(d.text, last.start)+keyValue+d.newline)
	case to == d.root:
		d.insertSection(d.nextSection(0), keyValue)
	case to.form == implied:
		firstPart := to.statements()[0]
		d.insertSection(firstPart.commentStart, "["+to.headerName()+"]", keyValue)
	default:
		d.insert(nextLine(d.text, to.statement.end), keyValue+d.newline)
	}
}

// insertEntry takes a path that ends in the index which the entry will have.
func (d *document) insertEntry(keys path, entry *node) {
	listPath := keys[:len(keys)-1]
	index := keys[len(keys)-1].index
	entries, missing := d.root.follow(listPath)
	switch {
	case len(missing) > 0 && len(listPath) == 1:
		d.insertEntrySection(len(d.text), dottedKey(listPath), entry)
	case len(missing) > 0:
		d.set(listPath, "["+entry.inline()+"]")
	case entries.form == inlined:
		d.insertItem(entries, index, entry.inline())
	case index < len(entries.children):
		d.insertEntrySection(entries.children[index].commentStart, entries.headerName(), entry)
	default:
		statements := entries.statements()
		end := statements[len(statements)-1].statement.end
		d.insertEntrySection(d.nextSection(end), entries.headerName(), entry)
	}
}

func (d *document) insertEntrySection(at int, name string, entry *node) {
	lines := append([]string{"[[" + name + "]]"}, entry.lines()...)
	d.insertSection(at, lines...)
}

// nextSection returns where the first header from an offset on begins, with its comments, or else the end of the text.
func (d *document) nextSection(from int) int {
	for _, part := range d.root.statements() {
		if part.form == headed && part.statement.start >= from {
			return part.commentStart
		}
	}
	return len(d.text)
}

// insertSection sets lines apart from their neighbours by blank lines.
func (d *document) insertSection(at int, lines ...string) {
	text := strings.Join(lines, d.newline) + d.newline
	if at > 0 && !isBlankLine(d.text, at-1) {
		text = d.newline + text
	}
	if !isBlankLine(d.text, at) {
		text += d.newline
	}
	d.insert(at, text)
}

// insertItem adds to an inline table or array. Where the items have a line each, so does the new one.
func (d *document) insertItem(holder *node, index int, item string) {
	items := holder.items()
	if len(items) == 0 {
		d.insert(holder.valueStart+1, item)
		return
	}
	neighbour := items[min(index, len(items)-1)].statement
	indent := indentation(d.text, neighbour.start)
	beginsLine := lineStart(d.text, neighbour.start)+len(indent) == neighbour.start
	lineBelow := nextLine(d.text, neighbour.end)
	comma, hasComma := d.commaAfter(neighbour.end)
	closesOnSameLine := lineBelow >= holder.statement.end
	commaOnLaterLine := hasComma && comma >= lineBelow
	switch {
	case index < len(items) && beginsLine:
		d.insert(neighbour.start, item+","+d.newline+indent)
	case index < len(items):
		d.insert(neighbour.start, item+", ")
	case !beginsLine || closesOnSameLine || commaOnLaterLine:
		d.insert(neighbour.end, ", "+item)
	case hasComma:
		d.insert(lineBelow, indent+item+","+d.newline)
	default:
		d.insert(lineBelow, indent+item+d.newline)
		d.insert(neighbour.end, ",")
	}
}

func (d *document) commaAfter(end int) (at int, found bool) {
	at = skipSpaceAndComments(d.text, end)
	return at, strings.HasPrefix(d.text[at:], ",")
}

func (d *document) remove(keys path) {
	removed, missing := d.root.follow(keys)
	if len(missing) > 0 {
		return
	}
	// Going backwards keeps the ranges of the statements that are still to go.
	for _, part := range slices.Backward(removed.statements()) {
		holder, _ := part.parent.holder()
		switch {
		case holder.form == inlined:
			d.removeItem(holder, part)
		case part.form == headed:
			d.removeHeader(part)
		default:
			d.cut(part.statement)
		}
	}
}

// removeItem takes an item out of an inline table or array, with the comma after it or else the one before.
func (d *document) removeItem(holder, item *node) {
	items := holder.items()
	index := slices.Index(items, item)
	comma, hasComma := d.commaAfter(item.statement.end)
	if hasComma {
		d.cut(span{start: comma, end: comma + 1})
	}
	d.cut(item.statement)
	if !hasComma && index > 0 {
		comma, _ = d.commaAfter(items[index-1].statement.end)
		d.replace(span{start: comma, end: comma + 1}, "")
	}
}

// removeHeader also takes the blank line that set the section apart, if nothing of the section is left.
func (d *document) removeHeader(header *node) {
	line := lineStart(d.text, header.statement.start)
	d.cut(header.statement)
	if line > 0 && isBlankLine(d.text, line-1) && isBlankLine(d.text, line) {
		d.replace(span{start: lineStart(d.text, line-1), end: line}, "")
	}
}

// cut removes a range with the spaces after it, and its line if that is left blank.
func (d *document) cut(removed span) {
	end := skipSpaces(d.text, removed.end)
	// The space before a comment outlives the comma that it followed.
	if d.text[removed.start] == ',' && d.text[end] == '#' {
		end = removed.end
	}
	d.replace(span{start: removed.start, end: end}, "")
	if isBlankLine(d.text, removed.start) {
		d.replace(span{start: lineStart(d.text, removed.start), end: nextLine(d.text, removed.start)}, "")
	}
}

func dottedKey(keys path) string {
	var parts []string
	for _, key := range keys {
		parts = append(parts, key.spelling)
	}
	return strings.Join(parts, ".")
}
