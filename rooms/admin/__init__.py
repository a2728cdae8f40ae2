"""What staff see and do: the live tables, club evenings and the sponsor line. docs/admin.md describes it."""

from django.contrib import admin

from rooms.admin.evenings import EveningAdmin
from rooms.admin.sponsor import SponsorAdmin
from rooms.admin.tables import TableAdmin
from rooms.models import Evening, Listing, Sponsor

admin.site.site_header = admin.site.site_title = "Spizzichino admin"
admin.site.index_title = "Administration"
admin.site.enable_nav_sidebar = False  # the list needs the width
admin.site.register(Listing, TableAdmin)
admin.site.register(Evening, EveningAdmin)
admin.site.register(Sponsor, SponsorAdmin)
