"""The application: routes behind the checks on access and load."""

import mimetypes
from importlib.metadata import version
from pathlib import Path

from fastapi import Depends, FastAPI
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from hereunder.interfaces.http import errors, reference
from hereunder.interfaces.http.access import Access
from hereunder.interfaces.http.bodies import refuse_strays
from hereunder.interfaces.http.jobs import Jobs
from hereunder.interfaces.http.limits import Limits, lanes_for
from hereunder.interfaces.http.routes import answers, cases, laws, publishers, status, verify
from hereunder.interfaces.http.settings import ServerSettings
from hereunder.interfaces.http.signatures import Signer
from hereunder.library import Library

_PAGE = Path(__file__).parent / "page"


def create_app(library: Library, settings: ServerSettings) -> ASGIApp:
    api = FastAPI(
        title="Hereunder",
        version=version("hereunder"),
        description=reference.INTRODUCTION,
        openapi_url=None,  # FastAPI's own pages load scripts from other sites
        redirect_slashes=False,
        separate_input_output_schemas=False,
        generate_unique_id_function=lambda route: route.name,
        responses=errors.DOCUMENTED,
        exception_handlers=errors.HANDLERS,
    )
    api.state.library, api.state.settings, api.state.signer = library, settings, Signer(library)
    api.state.jobs = Jobs()
    for module in (verify, answers, laws, publishers, cases, status):
        api.include_router(module.router, prefix="/api", dependencies=[Depends(refuse_strays)])
    api.include_router(reference.router, prefix="/api")

    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which is not run
    page = FastAPI(openapi_url=None, exception_handlers=errors.HANDLERS)
    page.mount("/", StaticFiles(directory=_PAGE, html=True))

    limited = Limits(api, lanes_for(settings, has_model=library.model is not None))
    return Access(limited, page, settings)
