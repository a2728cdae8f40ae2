from django.urls import path

from rooms.daily import views

urlpatterns = [
    path("", views.daily, name="daily"),
    path("<slug:day>/<slug:game>/", views.result, name="daily-result"),
]
