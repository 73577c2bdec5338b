from importlib import import_module

from django.apps import AppConfig


class DeskConfig(AppConfig):
    name = "vataga.desk"

    def ready(self) -> None:
        import_module("vataga.desk.receivers")
