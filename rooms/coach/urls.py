from django.urls import URLPattern, include, path, re_path

from rooms.coach import advice, analysis, keeping, onlookers, review, upload
from rooms.table import codes

_RECORD = r"^review/(?P<record>[\w-]{1,2000})/(?P<seat>[0-9])/"
_STANDING = r"(?P<score>[0-9]{1,3}(?:-[0-9]{1,3})+)/to/(?P<target>[0-9]{1,3})/"


def _review(name: str) -> list[URLPattern]:
    return [
        path("", review.page, name=name),
        path("analysis", analysis.review),
        path("again", review.try_again),
        path("link", keeping.link),
        path("lost", analysis.lost),
    ]


_advice = [path("hint", advice.hint), path("verdict", advice.verdict)]

urlpatterns = [
    re_path(rf"^t/(?P<code>{codes.PATTERN})/coach/", include(_advice)),
    re_path(rf"^t/(?P<code>{codes.PATTERN})/review/(?P<hand>[0-9]{{1,6}})/", include(_review("review"))),
    re_path(rf"^w/(?P<token>{codes.WATCH_PATTERN})/review/(?P<hand>[0-9]{{1,6}})/(?P<seat>[0-9])/$", onlookers.review),
    path("review/", upload.upload, name="review-upload"),
    re_path(_RECORD, include(_review("review-record"))),
    re_path(_RECORD + _STANDING, include(_review("review-in-match"))),
]
