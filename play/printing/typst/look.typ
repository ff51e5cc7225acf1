// What every PDF shares: its data, colours, ornament and page. Only lines and pale tints take ink.
#let data = json(bytes(sys.inputs.data))
#let words = data.words

#let ink = rgb("#26221a")
#let faint = rgb("#645a47")
#let green = rgb("#24573f")
#let bronze = rgb("#86561a")
#let gilt = rgb("#b88c46")
#let rule = rgb("#cdbf9c")
#let tint = rgb("#faf6ea")
#let red = rgb("#a32c21")
#let tones = (
  blarney: rgb("#7b3f94"), insight: rgb("#1f6096"), prowess: rgb("#1c6e50"), fury: rgb("#ad3d14"),
  heart: red, success: green,
)
// Libertinus and DejaVu come with typst, and have Hebrew and Arabic.
#let others = ("Libertinus Serif", "WenQuanYi Micro Hei", "Noto Emoji", "DejaVu Sans Mono")
#let serif = ("Alegreya", "Source Sans 3", ..others)
#let sans = ("Source Sans 3", ..others)

#let tone(mark) = tones.at(mark, default: bronze)
#let svg(source, ..size) = pdf.artifact(image(bytes(source), format: "svg", ..size))
#let art(name, colour, ..size) = {
  let source = data.art.at(name, default: data.art.knot).replace("#000", colour.to-hex())
  svg(source.replace("<svg ", "<svg fill=\"" + colour.to-hex() + "\" "), ..size)
}
#let mark(name, size: 0.85em) = if name != "" {
  box(baseline: 0.1em, art(name, tone(name), height: size))
  h(0.3em)
}
#let plait(count, height: 2.4mm) = box(stack(dir: ltr, ..(art("plait", gilt, height: height),) * count))
#let diamond = box(rotate(45deg, square(size: 1.1mm, fill: gilt)))

// People's text. A word too long for any column may break anywhere.
#let plain(string) = string.replace(
  regex("[\\S\u{a0}]{22,}"), long => long.text.clusters().join("\u{200b}"),
)
#let eyebrow(body, size: 6.6pt, fill: bronze) = text(
  font: sans, size: size, weight: 600, tracking: 0.07em, fill: fill, upper(body),
)
#let numeral(body, size: 10pt, fill: ink) = text(font: serif, weight: 700, size: size, fill: fill, body)
#let aside(body) = text(size: 6.8pt, fill: faint, body)

// On one line, made smaller if it must be.
#let fitted(body) = layout(room => {
  let ratio = room.width / calc.max(measure(body).width, room.width)
  if ratio == 1 { body } else { scale(ratio * 100%, reflow: true, box(width: room.width / ratio + 1pt, body)) }
})

#let section(title, extra: none) = block(sticky: true, above: 4.2mm, below: 2mm, grid(
  columns: (auto, 1fr, auto), column-gutter: 2mm, align: horizon,
  heading(level: 2, title), line(length: 100%, stroke: 0.5pt + gilt),
  if extra == none { diamond } else { extra },
))

// Fills what is left of the page.
#let ruled(title) = block(height: 1fr, width: 100%, above: 4.2mm, layout(room => {
  let count = calc.floor((room.height - 6mm) / 7mm)
  if count >= 2 {
    section(title)
    for _ in range(count) { block(height: 7mm, width: 100%, spacing: 0pt, stroke: (bottom: 0.4pt + rule)) }
  }
}))

#let medallion(sheet, side) = {
  let face = if sheet.portrait != "" {
    svg(
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><image width='9' height='9' "
        + "href='data:image/jpeg;base64," + sheet.portrait + "'/></svg>",
      width: 100%,
    )
  } else if sheet.name != "" {
    align(center + horizon, numeral(upper(sheet.name.first()), size: side * 0.55, fill: green))
  }
  box(width: side, height: side, radius: 50%, stroke: side / 45 + gilt, inset: side / 28, box(
    width: 100%, height: 100%, radius: 50%, clip: true, fill: tint, stroke: 0.4pt + bronze, face,
  ))
}

#let difficulties = {
  eyebrow(words.difficulty)
  for (name, step) in data.difficulties {
    h(3mm)
    box(text(size: 7.5pt)[#plain(name) #text(weight: 600, step)])
  }
}

#let border = {
  place(center + horizon, rect(width: 100% - 14mm, height: 100% - 14mm, stroke: 0.9pt + green))
  place(center + horizon, rect(width: 100% - 16mm, height: 100% - 16mm, stroke: 0.35pt + gilt))
  let knot = box(width: 8mm, height: 8mm, radius: 50%, fill: white, stroke: 0.5pt + gilt, place(
    center + horizon, dy: -0.35mm, art("knot", bronze, width: 6.6mm),
  ))
  for (x, dx) in ((left, 5mm), (right, -5mm)) {
    for (y, dy) in ((top, 5mm), (bottom, -5mm)) { place(x + y, dx: dx, dy: dy, knot) }
  }
}

#let foot(start, end) = text(size: 7pt, fill: faint, grid(
  columns: (1fr, auto), column-gutter: 6mm, inset: (x: 1.5mm), fitted(start), end,
))

#let book(body) = {
  set document(title: data.title, date: none)
  set page(paper: "a4", margin: (x: 13.5mm, top: 14mm, bottom: 17mm), background: border, footer-descent: 3.5mm)
  set text(font: sans, size: 8.8pt, fill: ink, lang: data.language, number-type: "lining")
  set par(leading: 0.5em, spacing: 0.8em)
  show heading: it => block(text(font: serif, weight: 700, fill: green, it.body))
  show heading.where(level: 2): set text(size: 12.5pt)
  body
}
