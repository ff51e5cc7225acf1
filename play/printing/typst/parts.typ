// The pieces of a sheet. Each draws one of the values of printable.py.
#import "look.typ": *

#let fields(pairs) = grid(
  columns: (1fr,) * pairs.len(), column-gutter: 3.5mm, align: top,
  stroke: (bottom: 0.4pt + rule), inset: (bottom: 1.3mm),
  ..pairs.map(((label, value)) => {
    block(below: 1.7mm, eyebrow(label, size: 6pt))
    text(font: serif, size: 10.5pt, plain(value) + "\u{200b}")
  }),
)

#let masthead(sheet) = grid(
  columns: (auto, 1fr), column-gutter: 6mm, align: horizon,
  pad(left: 1mm, medallion(sheet, 34mm)),
  {
    grid(
      columns: (auto, 1fr, auto), column-gutter: 3mm, align: horizon,
      eyebrow(data.game, size: 9pt, fill: green),
      pdf.artifact(box(width: 100%, repeat(plait(1), justify: false))), eyebrow(words.sheet),
    )
    if sheet.name == "" { block(above: 4mm, below: 3mm, fields(((words.name, ""),))) } else {
      let length = sheet.name.clusters().len()
      let size = if length <= 26 { 28pt } else if length <= 40 { 20pt } else { 16pt }
      block(above: 4.5mm, below: 5mm, heading(level: 1, text(size: size, plain(sheet.name))))
    }
    let facts = sheet.figures.identity.map(fact => (fact.name, fact.value))
    facts.push((words.player, sheet.player))
    if sheet.name != "" { facts = facts.filter(((_, value)) => value != "") }
    if facts != () { fields(facts) }
  },
)

// Rows as even as can be, of at most `most` tiles.
#let tiled(scores, most, tile) = if scores != () {
  let across = calc.ceil(scores.len() / calc.ceil(scores.len() / most))
  grid(columns: (1fr,) * across, gutter: 2mm, inset: (top: 0.6mm), align: center, ..scores.map(tile))
}

#let shield(score) = {
  let (w, h) = (14mm, 13.5mm)
  let outline(inset, ..style) = place(curve(
    ..style, curve.move((inset, inset * 0.9 + 1mm)), curve.quad((w * 0.3, inset + 1.2mm), (w / 2, inset)),
    curve.quad((w * 0.7, inset + 1.2mm), (w - inset, inset * 0.9 + 1mm)), curve.line((w - inset, h * 0.45)),
    curve.quad((w - inset, h * 0.84 - inset / 2), (w / 2, h - inset * 1.1)),
    curve.quad((inset, h * 0.84 - inset / 2), (inset, h * 0.45)), curve.close(mode: "straight"),
  ))
  stack(
    spacing: 1.2mm,
    block(height: 2mm, fitted(eyebrow(score.name, fill: green))),
    box(width: w, height: h, align(left, {
      outline(0mm, stroke: 0.8pt + green, fill: tint)
      outline(0.8mm, stroke: 0.3pt + gilt)
      place(center + horizon, dy: -0.5mm, numeral(score.value, size: if score.value.len() > 3 { 11pt } else { 16pt }))
    })),
    ..if score.note != "" { (aside(score.note),) },
  )
}

#let plaque(score) = block(
  width: 100%, height: 13mm, radius: 1.5mm, inset: (x: 1.2mm, y: 1.8mm),
  stroke: (rest: 0.5pt + rule, top: 1.6pt + tone(score.mark)),
  {
    block(height: 2.2mm, align(bottom, fitted(mark(score.mark, size: 2.5mm) + eyebrow(score.name, fill: tone(score.mark)))))
    let note = if score.note != "" { h(1mm) + aside(score.note) }
    place(center + bottom, dy: if score.value == "" { 0.8mm } else { -0.6mm }, fitted(numeral(score.value, size: 16pt) + note))
  },
)

#let most-boxes = 120
#let track(points, states) = block(above: 3mm, {
  if 0 < points.total and points.total <= most-boxes {
    eyebrow(points.title)
    h(2mm)
    for number in range(1, points.total + 1) {
      box(width: 3.4mm, height: 3.4mm, baseline: 0.8mm, radius: 0.6mm, stroke: 0.5pt + bronze, {
        if number > points.total - points.lost {
          place(line(start: (15%, 85%), end: (85%, 15%), stroke: 0.8pt + red))
        }
      })
      h(if calc.rem(number, 5) == 0 { 1.9mm } else { 0.7mm }, weak: true)
    }
    h(2mm)
  }
  text(fill: red, weight: 600, size: 8pt, states.map(plain).join(" · "))
})

// Read down each column, then across. A long list is in bands, and pages break between those.
#let listed(scores, line, across: 3, tallest: 10) = if scores != () {
  let bands = calc.ceil(scores.len() / (across * tallest))
  for band in scores.chunks(across * calc.ceil(scores.len() / (across * bands))) {
    let down = calc.ceil(band.len() / across)
    block(breakable: false, above: 0pt, below: 2.4mm, grid(
      columns: (1fr,) * across, column-gutter: 5mm,
      ..band.enumerate().map(((index, score)) => grid.cell(
        x: calc.quo(index, down), y: calc.rem(index, down), stroke: (bottom: 0.35pt + rule),
        inset: (y: 1.15mm), align: horizon, line(score),
      )),
    ))
  }
}

#let entry(name, value) = grid(columns: (1fr, auto), column-gutter: 1.5mm, name, value)
#let room-to-write = box(width: 8mm, height: 3mm, stroke: (left: 0.35pt + rule))

#let skill(score) = entry(
  [#mark(score.mark)#plain(score.name) #aside(plain(score.note))],
  if score.value == "" { room-to-write } else { numeral(score.value) },
)

#let belonging(item) = entry(
  {
    plain(item.name) + " " + mark(item.mark, size: 0.75em)
    aside(plain(item.note))
  },
  if item.value == "" { room-to-write } else if item.value != "1" { numeral("×" + item.value) },
)

#let skill-group(group) = if group.scores != () {
  if group.title != "" {
    block(sticky: true, above: 2.8mm, below: 0.8mm, {
      mark(group.mark, size: 2.7mm)
      eyebrow(group.title, size: 7.4pt, fill: tone(group.mark))
    })
  }
  listed(group.scores, skill)
}

#let chart(values) = block({
  section(values.title)
  let cell(body) = if body == "" { box(width: 9mm, height: 2.6mm) } else { plain(body) }
  let drawn = table(
    columns: (1fr,) + (auto,) * (values.heads.len() - 1), inset: (x: 1.5mm, y: 1.3mm),
    align: (x, _) => horizon + if x == 0 { left } else { center },
    stroke: (x, y) => (bottom: 0.35pt + rule, left: if x > 0 and y > 0 { 0.2pt + rule }), fill: (_, y) => if y == 0 { tint },
    table.header(..values.heads.map(head => eyebrow(head, size: 6pt))),
    ..values.rows.map(row => (cell(row.first()), ..row.slice(1).map(one => text(weight: 600, cell(one))))).flatten(),
  )
  if values.drawing == "" { drawn } else {
    grid(columns: (auto, 1fr), column-gutter: 3mm, align: horizon, svg(values.drawing, height: 36mm), drawn)
  }
})

#let charts(tables) = for pair in tables.filter(values => values.rows != ()).chunks(2) {
  let is-long = pair.any(values => values.rows.len() > 12)
  block(above: 4.2mm, breakable: is-long, grid(
    columns: (1fr,) * pair.len(), column-gutter: 6mm, ..pair.map(chart),
  ))
}
