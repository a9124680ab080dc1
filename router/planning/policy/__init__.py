"""What a model, a client of `router serve` or a VCP hub may do without the person.

It may read the project's files that are neither hidden, ignored nor named like a secret. A step is allowed only
where it is known to do no more than that.
"""

from router.planning.policy.confinement import confined
from router.planning.policy.decision import changes_files, names_guarded_file, paths_in, policy, takes_command
from router.planning.policy.files import Access
from router.planning.policy.output import for_program, without_guarded

__all__ = [
    "Access",
    "changes_files",
    "confined",
    "for_program",
    "names_guarded_file",
    "paths_in",
    "policy",
    "takes_command",
    "without_guarded",
]
