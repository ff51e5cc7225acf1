// Draws the blocks of story.py.
#import "look.typ": *

#let styles = (
  bold: strong, italic: emph, struck: strike,
  address: body => text(size: 0.8em, fill: faint, body),
)
#let runs(parts) = for (string, names) in parts {
  names.fold([#plain(string)], (body, name) => styles.at(name)(body))
}

#let story-block(part) = {
  let body = runs(part.runs)
  if part.kind == "rule" {
    align(center, block(spacing: 4mm, line(length: 25%, stroke: 0.6pt + gilt)))
  } else if part.kind == "table" {
    set par(justify: false)
    table(
      columns: (1fr,) * part.level, stroke: (_, _) => (bottom: 0.4pt + rule), inset: 1.4mm,
      ..part.cells.map(runs),
    )
  } else if part.kind == "heading" {
    set par(justify: false)
    let size = (14pt, 12pt).at(part.level - 1, default: 10.5pt)
    block(sticky: true, above: 4.5mm, below: 2.4mm, text(size: size, weight: 700, fill: bronze, body))
  } else {
    if part.kind == "code" { body = text(font: "DejaVu Sans Mono", size: 8pt, body) }
    if part.depth > 0 {
      let bullet = box(width: 0pt, move(dx: -11mm, box(width: 10mm, align(right, text(fill: bronze, part.bullet + "\u{a0}")))))
      body = block(inset: (left: part.depth * 6mm), spacing: 2mm, bullet + body)
    }
    if part.quoted {
      block(stroke: (left: 1.2pt + gilt), inset: (left: 3mm, y: 1mm), text(style: "italic", fill: faint, body))
    } else { block(body) }
  }
}

#let story(parts) = {
  set text(font: serif, size: 10.5pt)
  set par(justify: true, leading: 0.6em, spacing: 1.05em)
  pad(x: 1mm, top: 1mm, parts.map(story-block).join())
}
