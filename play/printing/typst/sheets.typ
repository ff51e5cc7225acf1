// One sheet or several, each from a new page. A sheet with no name is a blank one.
#import "look.typ": *
#import "parts.typ": *
#import "story.typ": story
#show: book

#for sheet in data.sheets {
  let figures = sheet.figures
  let about = (sheet.name, data.campaign).filter(part => part != "").join(" · ", default: data.game)
  let date = if sheet.name != "" [#data.date · ]
  page(footer: foot(about, [Tablée · #date#context counter(page).display()]), {
    masthead(sheet)
    for group in figures.characteristics.filter(group => group.scores != ()) {
      section(group.title)
      tiled(group.scores, 10, shield)
    }
    block(above: 2.8mm, tiled(figures.vitals, 8, plaque))
    track(figures.track, figures.states)

    section(figures.skills_title)
    figures.skills.map(skill-group).join()
    block(above: 2.6mm, width: 100%, align(center, difficulties))
    charts((figures.weapons, ..figures.tables))

    let purse = if sheet.purse == "" { box(width: 45mm) } else { numeral(sheet.purse, size: 11pt) }
    section(words.gear, extra: {
      if sheet.gear.any(item => item.mark != "") { mark("success", size: 2mm) + aside(words.in-use) + h(4mm) }
      eyebrow(words.purse) + h(2mm) + purse
    })
    listed(sheet.gear, belonging)

    if sheet.story != () {
      section(words.story)
      story(sheet.story)
    }
    ruled(if sheet.name == "" { words.story } else { words.notes })
  })
}
