from spizzichino_site.management.commands import serve


class Command(serve.Command):
    help = "The same as serve. Django's own runserver would have no sockets."
