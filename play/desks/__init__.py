"""A game's own pages for the GM, under /campaigns/<id>/<game>/, and their dashboard panel."""

# By game: a package with `urls.urlpatterns`, and `panel.draw(viewer)` for a GM who can run it.
DESKS = {"ogl": "play.desks.ogl"}
