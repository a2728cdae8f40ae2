from django.contrib.sitemaps.views import sitemap
from django.urls import path
from django.views.generic import TemplateView

from spizzichino_site.lessons import views as lessons
from spizzichino_site.pages import catalog, checker, discovery, language, views
from spizzichino_site.puzzles import views as puzzles

urlpatterns = [
    path("", views.home, name="home"),
    path("games/<slug:game>/", views.game, name="game"),
    path("rules/<slug:game>/", views.rules, {"template": "pages/rules.html"}, name="rules"),
    path("rules/<slug:game>/fragment", views.rules, {"template": "pages/rules_fragment.html"}, name="rules-fragment"),
    path("learn/", lessons.index, name="lessons"),
    path("learn/<slug:game>/", lessons.lesson, name="lesson"),
    path("puzzles/", puzzles.index, name="puzzles"),
    path("puzzles/<slug:game>/<int:number>/", puzzles.page, name="puzzle"),
    path("puzzles/<slug:game>/<int:number>/attempt", puzzles.attempt),
    path("sealed-deals/", checker.sealed_deals, name="sealed-deals"),
    path("results/", views.results, name="results"),
    path("privacy/", views.privacy, name="privacy"),
    *(
        path(f"{name}/", TemplateView.as_view(template_name=f"pages/{name}.html"), name=name)
        for name in discovery.ARTICLES
    ),
    path("language/<slug:code>/", language.choose, name="language"),
    path("language/<slug:code>/catalog.js", catalog.script, name="catalog"),
    path("sitemap.xml", sitemap, {"sitemaps": {"pages": discovery.Pages}}, name="sitemap"),
    path("robots.txt", discovery.robots, name="robots"),
    path("manifest.webmanifest", discovery.manifest, name="manifest"),
]
