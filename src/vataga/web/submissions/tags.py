"""The template tag that every form which posts begins with."""

from django import template
from django.template import RequestContext
from django.utils.html import format_html
from django.utils.safestring import SafeString

from vataga.web.posted import LARGEST_UPLOAD
from vataga.web.submissions.keys import next_key
from vataga.web.submissions.pages import CREATES

register = template.Library()


@register.simple_tag(takes_context=True)
def form_tokens(context: RequestContext) -> SafeString:
    """Render the CSRF token, and the key that makes the form apply once."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="key" value="{}"{}>',
        context["csrf_token"],
        next_key(context.request),
        " data-creates" if CREATES in context.request.META else "",
    )


@register.simple_tag
def largest_upload() -> int:
    """Return the size in megabytes past which the page itself refuses a file."""
    return LARGEST_UPLOAD >> 20
