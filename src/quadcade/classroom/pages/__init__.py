"""Pages that stand alone, for a teacher or a student: each extends `base.html`."""

import functools

import jinja2


def render(package: str, template: str, /, **values: object) -> bytes:
    """Fills in a template that lies in this package's folder. All values are escaped."""
    return _environment(package).get_template(template).render(values).encode(errors="replace")


@functools.cache
def _environment(package: str) -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.ChoiceLoader(
            [jinja2.PackageLoader(each, "") for each in (package, __name__)]
        ),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
