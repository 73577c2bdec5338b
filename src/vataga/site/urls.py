"""Every address of the site."""

from django.urls import include, path, re_path

from vataga.api.v1 import api, unknown_call

urlpatterns = [
    path("api/v1/", unknown_call),  # django-ninja's own answer here is the pages' 404.
    path("api/v1/", api.urls),
    re_path("^api/", unknown_call),
    path("", include("vataga.web.urls")),
]

handler400 = "vataga.web.views.errors.bad_request"
handler403 = "vataga.web.views.errors.forbidden"
handler404 = "vataga.web.views.errors.not_found"
handler500 = "vataga.web.views.errors.broken"
