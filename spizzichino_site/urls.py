from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("admin/", admin.site.urls),
    path("", include("spizzichino_site.pages.urls")),
    path("", include("rooms.urls")),
]

handler400 = "spizzichino_site.refusals.bad_request"
