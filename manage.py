"""Django's own commands, on the site's data: `python manage.py check --deploy`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parent / "src"))

    from django.core.management import execute_from_command_line

    from vataga.cli.console import say
    from vataga.site import startup

    try:
        startup.prepare()
    except startup.CannotStart as error:
        sys.exit(error.cause.said(say))
    execute_from_command_line()
