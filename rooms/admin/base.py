from typing import TYPE_CHECKING, Any

from django.contrib import admin

# Django's class is generic only in its type stubs.
if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin
