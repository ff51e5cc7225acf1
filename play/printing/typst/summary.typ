// The party on one page, drawn smaller until it fits.
#import "look.typ": *
#show: book
#set page(flipped: true, footer: foot(difficulties, [Tablée · #data.date]))

#let scores-of(member) = member.figures.characteristics.map(group => group.scores).flatten() + member.figures.vitals
#let heads = scores-of(data.members.first())
#let first-vital = heads.len() - data.members.first().figures.vitals.len()
#let most-weapons = 3
#let most-members = 16 // On a page. More would be too small to read.

#let who(member) = grid(
  columns: (auto, 1fr), column-gutter: 2mm, align: horizon + left,
  medallion(member, 10mm),
  {
    numeral(plain(member.name), size: if member.name.clusters().len() > 30 { 8.5pt } else { 11pt }, fill: green)
    linebreak()
    aside(plain((member.player, member.epithet).filter(part => part != "").join(" · ", default: "")))
  },
)

#let details(member, roomy) = text(size: 7.8pt, {
  let pair(name, value) = [#plain(name)~#text(weight: 600, value.replace(" ", "\u{a0}"))]
  let series(scores) = scores.map(score => {
    pair(score.name, score.value) + if score.note != "" { aside[~(#score.note)] }
  }).join(" · ")
  let arms = member.figures.weapons.rows.map(((name, score, damage, ..)) => (
    name: name, value: if score == "—" { damage } else { score + ", " + damage }, note: "",
  ))
  let states = member.figures.states.map(plain).join(" · ")
  let gap = [ #h(1mm)#box(baseline: -0.4mm, diamond)#h(1mm) ]
  let lines = (
    (series(member.best.map(skill => skill + (note: ""))),),
    (
      if arms != () { text(fill: green, series(arms.slice(0, calc.min(arms.len(), most-weapons)))) },
      box(text(fill: bronze, member.purse)),
      if states != none { text(fill: red, weight: 600, states) },
    ),
    (series(member.figures.defences),),
  )
  let written(parts) = parts.filter(part => part != none)
  written(lines.map(parts => written(parts).join(gap))).join(if roomy { linebreak() } else { gap })
})

#let party(members, roomy) = table(
  columns: (62mm,) + heads.enumerate().map(((index, _)) => if index < first-vital { 1fr } else { 1.6fr }),
  stroke: none, align: center + horizon, inset: (x: 0.8mm, y: if roomy { 1.7mm } else { 1.1mm }),
  table.header([], ..heads.map(score => fitted(
    mark(score.mark, size: 2.3mm)
      + eyebrow(if score.short == "" { score.name } else { score.short }, fill: if score.mark == "" { green } else { tone(score.mark) }),
  ))),
  ..members.map(member => (
    table.hline(stroke: 0.5pt + gilt),
    table.cell(rowspan: 2, inset: (y: 0.8mm, right: 3mm), who(member)),
    ..scores-of(member).map(score => table.cell(fill: tint, fitted(
      numeral(score.value, size: 11pt, fill: if score.mark == "" { ink } else { tone(score.mark) }),
    ))),
    table.cell(colspan: heads.len(), align: left, details(member, roomy)),
  )).flatten(),
  table.hline(stroke: 0.5pt + gilt),
)

#let title = block(below: 3mm, inset: (x: 1mm), grid(
  columns: (1fr, auto), column-gutter: 5mm, align: horizon,
  fitted(box(heading(level: 1, text(size: 20pt, data.campaign)))),
  [#plait(8) #h(2mm) #eyebrow(size: 8pt)[#data.game · #words.summary]],
))

#for members in data.members.chunks(most-members) {
  pagebreak(weak: true)
  layout(room => block(height: room.height, {
    let whole = title + party(members, members.len() <= 7)
    // Laid out wider and then scaled, so that it keeps the page's width and its lines wrap less.
    let zoom = 1.0
    while true {
      let share = room.height / (measure(whole, width: room.width / zoom).height * zoom)
      if share >= 1 { break }
      zoom *= calc.min(0.97, calc.pow(share, 0.7))
    }
    scale(zoom * 100%, origin: top + left, reflow: true, block(width: room.width / zoom, breakable: false, whole))
    ruled(words.notes)
  }))
}
