"""`vataga serve`."""

import os
import webbrowser
from threading import Thread
from typing import Annotated

import typer

from vataga.cli.console import fail, say, warn

DEFAULT_PORT = 8600


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help=say("The port; 0 takes any free one."))
    ] = DEFAULT_PORT,
    browser: Annotated[bool, typer.Option(help=say("Open the site in the browser."))] = True,
    lan: Annotated[bool, typer.Option("--lan", help=say("Let phones on the home network in."))] = False,
    host: Annotated[
        str | None, typer.Option(help=say("The address to listen on; loopback if left out."))
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="VATAGA_PUBLIC_URL",
            help=say("The address that players open, such as https://example.org."),
        ),
    ] = None,
) -> None:
    from vataga.site import startup

    os.environ["VATAGA_HOST"] = host or ("0.0.0.0" if lan else "127.0.0.1")
    os.environ["VATAGA_PUBLIC_URL"] = public_url or ""
    try:
        startup.prepare()
        from vataga.site import server  # Its models need Django to be set up.

        site = server.listen(port)
    except startup.CannotStart as error:
        fail(error.cause.said(say))
    warn(say("Vataga is running: {url}", url=site.url))
    for url in site.shared_urls:
        warn(say("Players open: {url}", url=url))
    warn(say("Games are kept in: {place}", place=site.store))
    warn(say("Press Ctrl+C to stop."))
    if browser:
        # Some browsers, and all the text ones, do not return until they are closed.
        Thread(target=webbrowser.open, args=[site.url], daemon=True).start()
    site.run()
